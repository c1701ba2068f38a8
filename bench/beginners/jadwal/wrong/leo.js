const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const n = parseInt(lines[0]);
let movies = [];
for (let i = 1; i <= n; i++) {
  let parts = lines[i].split(" ");
  movies.push({ start: Number(parts[0]), end: Number(parts[1]) });
}
movies.sort((a, b) => a.end > b.end);
let count = 0;
let free = 0;
for (let m of movies) {
  if (m.start >= free) {
    count++;
    free = m.end;
  }
}
console.log(count);
