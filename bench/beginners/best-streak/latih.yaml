# For each test case, print the largest sum of a non-empty run of consecutive values.
version: 2
input: |
  t
  repeat t:
    n
    a[n]
where: |
  1 <= t <= 100
  1 <= n <= 10^5
  sum n <= 10^5
  -10^9 <= a <= 10^9
solution: solution.cpp
