// Tries a list of tasks on a copy of the state, and drops the list if one fails.
// Run it with: mcs CheckOnCopy.cs && mono CheckOnCopy.exe
using System;

public static class CheckOnCopy
{
    struct State
    {
        public bool HasFood, StoveWorks, Prepared, Cooked;
    }

    static string[] MakeMeal(State state)
    {
        return state.HasFood
            ? new[] { "Prepare", "Cook", "Serve" }
            : new[] { "Buy", "Prepare", "Cook", "Serve" };
    }

    #region check
    // The first task that fails, or null.
    static string FirstFailure(
        string[] tasks, State real)
    {
        // State is a struct, so this copies it.
        State copy = real;
        foreach (string task in tasks)
        {
            if (!CanDo(task, copy))
                return task;
            Apply(task, ref copy);
        }
        return null;
    }
    #endregion

    static bool CanDo(string task, State state)
    {
        switch (task)
        {
            case "Buy": return true;
            case "Prepare": return state.HasFood;
            case "Cook": return state.Prepared && state.StoveWorks;
            case "Serve": return state.Cooked;
            default: throw new ArgumentException("Unknown task: " + task);
        }
    }

    static void Apply(string task, ref State state)
    {
        switch (task)
        {
            case "Buy": state.HasFood = true; break;
            case "Prepare": state.Prepared = true; break;
            case "Cook": state.Cooked = true; break;
        }
    }

    public static void Main()
    {
        foreach (bool stoveWorks in new[] { true, false })
        {
            var real = new State { StoveWorks = stoveWorks };
            string[] tasks = MakeMeal(real);
            string failed = FirstFailure(tasks, real);
            Console.WriteLine(failed == null
                ? string.Join(", ", tasks)
                : "No plan: " + failed + " fails");
        }
    }
}
