// Keeps the two numbers from which a move's mean reward follows.
// Run it with: mcs Tally.cs && mono Tally.exe
using System;

public static class Tally
{
    #region tally
    class Node
    {
        public int Visits;
        public double Total;

        public double Mean =>
            Visits == 0 ? 0 : Total / Visits;

        public void Record(double reward)
        {
            Visits += 1;
            Total += reward;
        }
    }
    #endregion

    public static void Main()
    {
        var attack = new Node();
        attack.Record(1); // a win
        attack.Record(0); // a loss
        Console.WriteLine(FormattableString.Invariant(
            $"{attack.Visits} visits, mean {attack.Mean:F2}"));
    }
}
