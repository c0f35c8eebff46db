class Checkers:
    def compute(self, startPos, pieces):
        assert isinstance(pieces, tuple)
        black = set()
        black.update((int(piece[0]), int(piece[2])) for piece in pieces)
        known = {}

        def fewest(x, y, in_chain):
            if not 0 <= x < 8 or y > 7 or (x, y) in black:
                return 99
            if y < 7 and (x, y, in_chain) not in known:
                known[x, y, in_chain] = min(
                    (not in_chain) + fewest(x + 2 * side, y + 2, True)
                    if (x + side, y + 1) in black
                    else 1 + fewest(x + side, y + 1, False)
                    for side in (-1, 1)
                )
            return known.get((x, y, in_chain), 0)

        moves = fewest(int(startPos[0]), int(startPos[2]), False)
        return moves if moves < 99 else -1


print("debugging", Checkers().compute("4,4", ()))
