import java.util.Scanner;

public class Main {
  public static void main(String[] arguments) {
    int[][] cost = new int[64][64];
    for (int i = 0; i < 64; i++) {
      for (int j = 0; j < 64; j++) {
        boolean leap = Math.abs((i % 8 - j % 8) * (i / 8 - j / 8)) == 2;
        cost[i][j] = i == j ? 0 : leap ? (i % 8) * (j % 8) + (i / 8) * (j / 8) : 1000000;
      }
    }
    for (int via = 0; via < 64; via++) {
      for (int[] row : cost) {
        for (int j = 0; j < 64; j++) row[j] = Math.min(row[j], row[via] + cost[via][j]);
      }
    }
    Scanner in = new Scanner(System.in);
    while (in.hasNextInt()) {
      System.out.println(cost[in.nextInt() + 8 * in.nextInt()][in.nextInt() + 8 * in.nextInt()]);
    }
  }
}
