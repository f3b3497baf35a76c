// Runs the exported camp.htn on a script, as camp-driver.js runs the JavaScript agent.

using System;
using System.Collections.Generic;
using CampHtn;

class CampDriver : IOperators
{
    Agent agent;
    Status status;
    int weather;
    bool isQuiet, usesUp;
    Dictionary<string, Spot> spots;

    Status Run()
    {
        if (agent.IsStarting && !isQuiet) Console.WriteLine("start " + agent.Current);
        return status;
    }

    public Status Walk(Spot to) => Run();
    public Status Climb() => Run();
    public Status Scramble(Spot to) => Run();
    public Status Drink(Spot well) => Run();
    public Status Eat() => Run();
    public Status Hide() => Run();

    public Status Pick(Spot bush)
    {
        if (usesUp && status == Status.Done) agent.State.RemoveObject(bush);
        return Run();
    }

    int Digit(Spot spot) => isQuiet ? (int)spot : agent.State.NameOfObject(spot)[agent.State.NameOfObject(spot).Length - 1];
    public double path(Spot from, Spot to) => (Digit(from) + 3 * Digit(to) + weather) % 4 * 0.5;
    public bool safe(Spot spot) => (Digit(spot) + weather) % 5 != 0;

    bool IsPresent(string name) => spots.ContainsKey(name) && agent.State.NameOfObject(spots[name]) == name;

    void Obey(string[] words)
    {
        var state = agent == null ? null : agent.State;
        switch (words[0])
        {
            case "new":
                agent = new Agent(this) { Period = 3, Compensation = action => action.Name.StartsWith("Pick") ? Domain.Recover() : null };
                agent.Notices = (Agent.Notice)Enum.Parse(typeof(Agent.Notice), words[1].Replace("-", ""), true);
                agent.Responds = (Agent.Response)Enum.Parse(typeof(Agent.Response), words[2].Replace("-", ""), true);
                agent.Interrupted += action =>
                {
                    if (!isQuiet) Console.WriteLine("interrupt " + action);
                    if (action.Name == "Climb") agent.State.gate_open = !agent.State.gate_open;
                };
                spots = new Dictionary<string, Spot>();
                break;
            case "tick":
                status = (Status)Enum.Parse(typeof(Status), words[1], true);
                usesUp = words.Length > 2;
                agent.Tick();
                Console.WriteLine("at " + state.NameOfObject(state.at) + ", food " + state.food + ", searches " + agent.Searches);
                break;
            case "scare": state.scared = true; break;
            case "gate": state.gate_open = !state.gate_open; break;
            case "weather": weather = int.Parse(words[1]); break;
            case "grow": spots[words[1]] = state.AddBush(words[1]); break;
            case "dig": spots[words[1]] = state.AddWell(words[1]); break;
            case "blight": if (IsPresent(words[1])) state.ripe[(int)spots[words[1]]] = false; break;
            case "remove": if (IsPresent(words[1])) state.RemoveObject(spots[words[1]]); break;
            case "why": Console.WriteLine(agent.Why("here")); break;
            case "weigh": Weigh(); break;
        }
    }

    // Prints how many ticks did not search, and the bytes that those allocated.
    void Weigh()
    {
        long ticks = 0, bytes = 0;
        isQuiet = true;
        for (var tick = 0; tick < 3000; tick++)
        {
            status = tick % 4 == 0 ? Status.Done : Status.Running;
            if (tick % 200 == 0) foreach (var spot in spots.Values) agent.State.ripe[(int)spot] = true;
            var searches = agent.Searches;
            var before = GC.GetAllocatedBytesForCurrentThread();
            agent.Tick();
            var allocated = GC.GetAllocatedBytesForCurrentThread() - before;
            // The first ticks compile the code, and size the spare states.
            if (tick < 400 || agent.Searches != searches) continue;
            ticks++;
            bytes += allocated;
        }
        isQuiet = false;
        Console.WriteLine(ticks + " " + bytes);
    }

    static void Main()
    {
        var driver = new CampDriver();
        for (string line; (line = Console.ReadLine()) != null;) driver.Obey(line.Split(' '));
    }
}
