"""A Roshambo bot that throws rock, and misbehaves as its argument says in its first process."""
import os
import subprocess
import sys
import time

mode = sys.argv[1]
with open("pids", "a") as pids:
    print(os.getpid(), file=pids)
if mode.endswith("-once"):
    mode = "well" if os.path.exists("misbehaved") else mode.removesuffix("-once")
    open("misbehaved", "w").close()


def say(text):
    print(text, flush=True)


def think():
    if mode == "crashes":
        print("about to fall over", file=sys.stderr, flush=True)
        os.abort()
    if mode in ("hangs", "forks-and-hangs"):
        open("thinking", "w").close()
        time.sleep(600)
    if mode == "floods":
        sys.stderr.write("noise\n" * 200_000)
    while mode == "junk":
        sys.stdout.buffer.write(b"\xff\x1b[2J junk\n" * 100)
    while mode == "endless":
        sys.stdout.write("x" * 10_000)
    if mode == "dawdles":
        time.sleep(0.3)
    say("bestmove lizard" if mode == "illegal" else "bestmove rock")


if mode == "slow":
    time.sleep(1.5)
if mode == "broken":
    sys.exit("No module named 'torch'")
if mode.startswith("forks"):
    with open("pids", "a") as pids:
        for leaves_group in (False, True):
            print(subprocess.Popen(["sleep", "600"], start_new_session=leaves_group).pid, file=pids)
if mode == "deaf":
    while True:
        say("ugiok\nreadyok\nbestmove rock")

for line in sys.stdin:
    if mode == "tells":
        with open("heard", "a") as heard:
            heard.write(line)
    command = line.split()[0]
    if command == "ugi":
        say("ugiok")
    elif command == "isready":
        say("readyok")
    elif command == "go":
        think()
