# An example: the largest sum of k neighbouring numbers. Replace the three keys with your own.
version: 2
input: |
  n k
  a[n]
where: |
  1 <= k <= n <= 10^5
  -10^9 <= a <= 10^9
# What this program prints is the right answer. It may be in any language that latih judges.
solution: solution.js

# Optional:
# title: Largest window sum
# statement: statement.md
# time_limit: 2
# memory_limit: 256
# samples: [sample-1.in]
# subtasks:
#   - { points: 30, where: n <= 1000 }
#   - { points: 70 }
