clubs, slots = map(int, input().split())
contributions = list(map(int, input().split()))
widths = [u.bit_length() for u in contributions]
band = 30
while band > 0 and slots > sum(width >= band for width in widths):
    slots -= sum(width >= band for width in widths)
    band -= 1
rounds, slots = divmod(slots, clubs) if band == 0 else (0, slots)
won = [max(width - band, 0) + rounds for width in widths]
bids = sorted(
    (-u << (30 - width), width != band, -u, club)
    for club, (u, width) in enumerate(zip(contributions, widths))
    if width >= band
)
for bid in bids[:slots]:
    won[bid[-1]] += 1
print(*won)
