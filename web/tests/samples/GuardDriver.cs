// Runs Guard.cs on commands from standard input. guard-driver.js is its twin, and lists the commands.

using System;
using System.Globalization;
using System.Linq;
using GuardSample;

sealed class GuardDriver : IOperators
{
    Status status;

    public void Begin(string action) => Console.WriteLine("begin " + action);
    public Status Advance(string action, float seconds) => status;
    public void End(string action) => Console.WriteLine("end " + action);

    static void Main()
    {
        var driver = new GuardDriver();
        var guard = new Guard(GuardDomain.BeGuard, driver);
        for (string line; (line = Console.ReadLine()) != null;)
        {
            string[] words = line.Split(' ');
            var field = words.Length > 1 ? typeof(State).GetField(words[1]) : null;
            switch (words[0])
            {
                case "root":
                    guard = new Guard((HtnTask)typeof(GuardDomain).GetField(words[1]).GetValue(null), driver);
                    break;
                case "set":
                    field.SetValue(guard.State, Convert.ChangeType(words[2], field.FieldType, CultureInfo.InvariantCulture));
                    break;
                case "get":
                    Console.WriteLine(words[1] + " " + field.GetValue(guard.State).ToString().ToLowerInvariant());
                    break;
                case "plan":
                    var plan = Planner.Plan(guard.State, GuardDomain.BeGuard);
                    Console.WriteLine(plan == null ? "no-plan" : "plan " + string.Join(", ", plan.Select(action => action.Name)));
                    break;
                case "tick":
                    driver.status = (Status)Enum.Parse(typeof(Status), words[1], ignoreCase: true);
                    guard.Tick(0.25f);
                    break;
                default:
                    throw new ArgumentException("Unknown command: " + line);
            }
        }
    }
}
