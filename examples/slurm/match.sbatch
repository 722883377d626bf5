#!/usr/bin/env bash
# Plays one tournament as a Slurm job array, a shard to a task:
#
#   sbatch --array=1-16 match.sbatch 16 results othello --bot best --bot mcts --games 10000
#   ludex standings results/*.db --pairs
#
# The number of shards is given apart from the array, so that `--array=3,7` can resume just those.
#SBATCH --job-name=ludex
#SBATCH --requeue
set -euo pipefail
shards=$1 folder=$2
shift 2

mkdir -p "$folder"
exec "${LUDEX:-ludex}" match "$@" --threads "${SLURM_CPUS_PER_TASK:-1}" \
  --shard "$SLURM_ARRAY_TASK_ID/$shards" --db "$folder/shard-$SLURM_ARRAY_TASK_ID.db"
