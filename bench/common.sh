# Sourced by the benchmarks. It takes their arguments, which name peers, as in `--edax PROGRAM`.
# shellcheck shell=bash disable=SC2034
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/common.sh"

declare -A peer
while (($# > 1)); do
  peer[$1]=$(realpath "$2")
  shift 2
done
"$root/scripts/run" --version
ludex=$root/build/release/ludex
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

median() { sort -g | sed -n 3p; }

# Runs two functions that each print a figure, five times in turns.
compare() {
  local title=$1 first=$2 second=$3
  for _ in 1 2 3 4 5; do echo "$($first) $($second)"; done >"$scratch/pairs"
  printf '%s: %s / %s, ratio %.2f\n' "$title" "$(cut -d' ' -f1 "$scratch/pairs" | median)" \
    "$(cut -d' ' -f2 "$scratch/pairs" | median)" "$(awk '{ print $1 / $2 }' "$scratch/pairs" | median)"
}

elapsed() { (TIMEFORMAT=%R && time "$@" >/dev/null 2>&1) 2>&1; }

need hyperfine
field() { sed -n "s/^$1: //p"; }
seconds() {
  hyperfine --shell=none --style=none --runs="$1" --export-csv "$scratch/times" "$2" 2>/dev/null
  awk -F, 'NR == 2 { printf "%.5f", $4 }' "$scratch/times"
}

perft_1() { "$ludex" bench perft --depth 12 | field seconds; }
count_words() { LC_ALL=C seconds 1 "wc -w $scratch/sheet"; }
judge_sheet() { seconds 1 "$ludex judge $scratch/sheet"; }
