n, m = map(int, input().split())
teman = [[] for i in range(n + 1)]
for i in range(m):
    u, v = map(int, input().split())
    teman[u].append(v)
    teman[v].append(u)

sudah = [False] * (n + 1)

def jelajah(x):
    sudah[x] = True
    banyak = 1
    for y in teman[x]:
        if not sudah[y]:
            banyak += jelajah(y)
    return banyak

kelompok = 0
terbesar = 0
for i in range(1, n):
    if not sudah[i]:
        kelompok += 1
        terbesar = max(terbesar, jelajah(i))
print(kelompok, terbesar)
