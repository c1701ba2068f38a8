h, w = map(int, input().split())
papan = []
for i in range(h):
    papan.append(input())

for i in range(h):
    baris = ""
    for j in range(w):
        if papan[i][j] == "*":
            baris += "*"
        else:
            bom = 0
            for x in [i-1, i, i+1]:
                for y in [j-1, j, j+1]:
                    if x < h and y < w:
                        if papan[x][y] == "*":
                            bom += 1
            baris += str(bom)
    print(baris)
