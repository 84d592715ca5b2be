# shellcheck shell=bash disable=SC2154
# ./run spark [PATH]...: the data source and the job, on two executors, must give the answers of one machine.

spark_home=$root/build/spark4
work=$root/build/spark-check

# A large file to be split, the same compressed, and small files of every game, some of them invalid.
make_inputs() {
    mkdir "$work/inputs"
    for _ in {1..200}; do cat "$root/samples/tournament.pgn" && echo; done >"$work/inputs/large.pgn"
    gzip --keep "$work/inputs/large.pgn"
    inputs=("$work/inputs" "$root/samples" "$root/tests/data/cases")
}

# The executors of a local cluster are started from SPARK_HOME, and inherit these variables.
with_spark() {
    local python=$spark_home/bin/python
    PATH=$spark_home/bin:$PATH JAVA_HOME=$spark_home/lib/jvm SPARK_LOCAL_IP=127.0.0.1 SPARK_SCALA_VERSION=2.13 \
        SPARK_HOME=$("$python" -c 'import pyspark; print(pyspark.__path__[0])') PYSPARK_PYTHON=$python \
        PYTHONPATH=$root/tests/cli:$root/tests/python:$root/build/python PYTHONDONTWRITEBYTECODE=1 "$@"
}

games_and_findings() { cat "$@" | { grep -av -e '^{"type":"summary"' -e '^$' || true; } | LC_ALL=C sort; }

# compare TOOL ENDING [OPTION]...
compare() {
    local tool=$1 ending=$2 alone=0 spread=0
    shift 2
    "$root/build/bin/pgn-$tool" "$@" --summary "$work/$tool-alone.json" -o "$work/$tool.$ending" "${inputs[@]}" \
        2>"$work/$tool-alone.log" || alone=$?
    with_spark spark-submit --master 'local-cluster[2,1,1024]' --conf spark.ui.enabled=false \
        "$root/spark/archives.py" "$tool" \
        --bin "$root/build/bin" --shards 5 --options="${*@Q}" --output "$work/$tool" "${inputs[@]}" \
        >"$work/$tool-spark.json" 2>"$work/$tool-spark.log" || spread=$?
    if ((alone != spread)) ||
        ! diff <(jq --sort-keys . "$work/$tool-alone.json") <(jq --sort-keys . "$work/$tool-spark.json") ||
        ! cmp <(games_and_findings "$work/$tool.$ending") <(games_and_findings "$work/$tool"/part-*); then
        echo "$tool: Spark (status $spread) and one machine (status $alone) disagree; the logs are in $work" >&2
        exit 1
    fi
    echo "$tool: Spark and one machine agree on $(jq -r '"\(.games) games in \(.files) files"' "$work/$tool-spark.json")"
}

build_tools
build_python
require jq
install_from_conda_forge "$spark_home" spark-submit 'pyspark>=4,<5' openjdk=17 "python=$(system_python_version)"
rm -rf "$work"
mkdir "$work"
inputs=()
for path in "$@"; do inputs+=("$(realpath -- "$path")"); done
((${#inputs[@]} > 0)) || make_inputs
with_spark python -W ignore::ResourceWarning -m unittest with_spark
compare validate jsonl --format jsonl
compare convert jsonl
compare filter jsonl --pattern "mate and piece = N"
(($# > 0)) || inputs=("$work/inputs" "$root/samples") # the cases hold formats that cannot be edited
compare edit pgn --set "Site=Oslo NOR"
