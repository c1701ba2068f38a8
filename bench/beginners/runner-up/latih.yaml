# Print the second largest different value in a list, or NONE if all the values are equal.
version: 2
input: |
  n
  a[n]
where: |
  1 <= n <= 10^5
  -10^9 <= a <= 10^9
solution: solution.cpp
