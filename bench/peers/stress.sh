# The stress test that a contestant writes by hand.
set -eu
folder=$1 inputs=$2 python=$3 generator=$4 solution=$5 brute=$6
cd "$folder"
for ((seed = 1; seed <= inputs; seed++)); do
  "$python" "$generator" "$seed" >input
  "$solution" <input >actual
  "$brute" <input >expected
  cmp actual expected
done
