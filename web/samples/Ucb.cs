// Scores moves with UCB1. The highest score is sampled next.
// Run it with: mcs Ucb.cs && mono Ucb.exe
using System;

public static class Ucb
{
    #region score
    // Suits rewards from 0 to 1.
    const double C = 1.414;

    static double Score(
        double mean, int visits,
        int parentVisits)
    {
        if (visits == 0)
            return double.PositiveInfinity;

        double bonus = C * Math.Sqrt(
            Math.Log(parentVisits) / visits);
        return mean + bonus;
    }
    #endregion

    static void Print(string move, double mean, int visits)
    {
        double score = Score(mean, visits, parentVisits: 20);
        Console.WriteLine(FormattableString.Invariant($"{move} {score:F3}"));
    }

    public static void Main()
    {
        Print("Attack", mean: 0.70, visits: 10);
        Print("Defend", mean: 0.55, visits: 2);
        Print("Heal", mean: 0.40, visits: 8);
        Print("Unvisited", mean: 0, visits: 0);
    }
}
