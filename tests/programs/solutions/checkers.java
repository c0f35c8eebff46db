package contest.round1;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

public class Checkers {
  private final Set<String> black = new HashSet<>();

  public int compute(String startPos, String[] pieces) {
    black.addAll(Arrays.asList(pieces));
    System.out.println("debugging");
    int moves = fewest(startPos.charAt(0) - '0', startPos.charAt(2) - '0', false);
    return moves < 99 ? moves : -1;
  }

  private int fewest(int x, int y, boolean inChain) {
    if (x < 0 || x > 7 || y > 7 || black.contains(x + "," + y)) return 99;
    if (y == 7) return 0;
    int best = 99;
    for (int side = -1; side <= 1; side += 2) {
      best = Math.min(best, 1 + fewest(x + side, y + 1, false));
      if (black.contains((x + side) + "," + (y + 1))) {
        best = Math.min(best, (inChain ? 0 : 1) + fewest(x + 2 * side, y + 2, true));
      }
    }
    return best;
  }

  public static void main(String[] arguments) {
    System.out.println(new Checkers().compute("4,4", new String[0]));
  }
}
