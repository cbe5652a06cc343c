# One run of a job: reads lines of "TAG SECONDS", and notes what it does in the journal that $1 names.
journal=$1
prompt=$(cat)
[ -n "$prompt" ] || { echo "empty_prompt" >>"$journal"; exit 1; }
tags=$(echo $(echo "$prompt" | cut -d' ' -f1))

# The detached child inherits the lock, so it is free only once all of the directory's last run has exited.
exec 8>.lock
flock -n 8 || echo "overlap $tags" >>"$journal"
echo "start $tags" >>"$journal"
setsid sleep 600 </dev/null >/dev/null 2>&1 &

sleep "${prompt##* }" || exit 1
echo "end $tags" >>"$journal"
printf 'did %s' "${tags##* }"
