// max_subarray.cpp in Java.
import java.util.Scanner;

public class MaxSubarray {
  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    for (int tests = in.nextInt(); tests > 0; tests--) {
      long best = Long.MIN_VALUE;
      long endingHere = 0;
      for (int n = in.nextInt(); n > 0; n--) {
        endingHere = Math.max(endingHere, 0) + in.nextLong();
        best = Math.max(best, endingHere);
      }
      System.out.println(best);
    }
  }
}
