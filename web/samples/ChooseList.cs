// Chooses a list of tasks by looking at the state.
// Run it with: mcs ChooseList.cs && mono ChooseList.exe
using System;

public static class ChooseList
{
    #region choose
    struct State
    {
        public bool HasFood;
    }

    static string[] MakeMeal(State state)
    {
        if (state.HasFood)
            return new[] {
                "Prepare", "Cook", "Serve"
            };

        return new[] {
            "Buy", "Prepare", "Cook", "Serve"
        };
    }
    #endregion

    public static void Main()
    {
        foreach (bool hasFood in new[] { false, true })
        {
            string[] plan = MakeMeal(new State { HasFood = hasFood });
            Console.WriteLine(string.Join(", ", plan));
        }
    }
}
