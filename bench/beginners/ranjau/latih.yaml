# Print a minefield again with each dot replaced by the number of mines (*) in the eight cells around it.
version: 2
input: |
  h w
  repeat h: row[w]
where: |
  1 <= h, w <= 100
  row in ".*"
solution: solution.cpp
