# shellcheck shell=bash disable=SC2154
# ./run fuzz [SECONDS [TARGET]...]. With 0 seconds, each target makes a short run that is the same every time.

seconds=${1:-300}
build=("$root/build/fuzz")
((seconds > 0)) || build=("$root/build/sanitize" "$without_tracing")
folder=${build[0]}/fuzz
build_tools
configure_sanitized "${build[@]}"
compile "${build[0]}" fuzzers

targets=("${@:2}")
((${#targets[@]} > 0)) || mapfile -t targets < <(find "$folder" -maxdepth 1 -name 'fuzz-*' -printf '%f\n' | cut -c6- | sort)
corpus=$folder/corpus
length=(-max_total_time="$seconds")
if ((seconds == 0)); then
    corpus=$(mktemp -d "$folder/seeded.XXXXXX")
    trap 'rm -r "$corpus"' EXIT
    # Traced comparisons hold addresses, which differ from run to run.
    length=(-seed=1 -runs=3000 -use_cmp=0 -reload=0)
fi
"$system_python" -B "$root/fuzz/seeds.py" "$root/build/bin" "$corpus"

# The entropic schedule of libFuzzer 14 takes most of the time where an input reaches much code.
failed=0
for target in "${targets[@]}"; do
    log=$folder/$target.log
    if "$folder/fuzz-$target" "${length[@]}" -max_len=1500 -timeout=20 -entropic=0 \
        -artifact_prefix="$folder/$target-" "$corpus/$target" >"$log" 2>&1; then
        echo "$target: $(tail -n 1 "$log")"
    else
        tail -n 60 "$log"
        echo "$target: FAILED; see $log"
        failed=1
    fi
done
exit $failed
