n = int(input())
film = []
for i in range(n):
    s, e = map(int, input().split())
    film.append((e, s))
film.sort()

tonton = 0
terakhir = 0
for e, s in film:
    if s >= terakhir:
        tonton += 1
    terakhir = e
print(tonton)
