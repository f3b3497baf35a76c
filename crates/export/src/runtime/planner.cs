public enum Search { FirstMethod, Backtrack, Cheapest }

/// <summary>After Limit, a plan may still exist.</summary>
public enum Outcome { Plan, NoPlan, Limit }

public sealed class Result
{
    public Outcome Outcome;
    public List<Primitive> Actions = new List<Primitive>();
    public decimal Cost;

    // The task just above each action, and all the compound tasks, parents first.
    internal readonly List<Planner.Decomposition> Above = new List<Planner.Decomposition>();
    internal readonly List<Planner.Decomposition> Tasks = new List<Planner.Decomposition>();
    // What the search began from. Roots is null if those were the domain's own tasks.
    internal State Start;
    internal Job[] Roots;
}

/// <summary>Depth-first decomposition. It never changes the state that it is given.</summary>
public sealed class Planner
{
    const int MaxNesting = 32, UsualMaxSteps = 100000;

    /// <summary>A compound task, and which of its methods it uses.</summary>
    internal sealed class Decomposition
    {
        public Job Task;
        public int Rank;
        public Decomposition Above;
    }

    // The tasks still to do, as a list whose tail is shared.
    sealed class Agenda
    {
        public Job Job;
        public Choice Parent;
        public Decomposition Above;
        public Agenda Rest;
        // Of this job and all that follow it.
        public int Hash;
        // Its place in the trail, and the choice that it opened, when it was last taken.
        public int TakenAt;
        public Choice Opened;
    }

    // A compound task that was opened, with everything needed to go back to that moment.
    sealed class Choice
    {
        public Agenda Agenda;
        public State State;
        public decimal Cost;
        public IEnumerator<Compound.Way> Ways;
        public Decomposition Decomposition;
        // Its keys in the two tables below, and the entries that it hides there.
        public int Situation, Call;
        public Choice EarlierSituation, EarlierCall;
        // The nearest task above it with the same arguments and state, and how many of those there are.
        public Choice Enclosing;
        public int Nesting;
    }

    // The planner that finished last. Using it again saves making its tables.
    [System.ThreadStatic] static Planner spare;

    readonly Stack<Choice> choices = new Stack<Choice>();
    // Every task and action that has been taken on the way here.
    readonly List<Agenda> trail = new List<Agenda>();
    // The compound tasks of the trail: by their state and all that was left to do, and by their state and call.
    readonly Dictionary<int, Choice> situations = new Dictionary<int, Choice>(), calls = new Dictionary<int, Choice>();
    Search search;
    int stepsLeft, nesting;
    State state;
    Agenda agenda;
    decimal cost;
    bool cut, untried;
    Result best;

    public static Result Plan(State start, Search search = Domain.DefaultSearch, int maxSteps = UsualMaxSteps)
    {
        return Fresh(search, maxSteps).Run(start, null, null);
    }

    /// <summary>Plans other tasks than the domain's own. Each is put under the task at its place in above.</summary>
    internal static Result PlanTasks(State start, Job[] tasks, Decomposition[] above)
    {
        return Fresh(Domain.DefaultSearch, UsualMaxSteps).Run(start, tasks, above);
    }

    /// <summary>
    /// A game's number as one of the state's: rounded to six decimals, and kept within a million million of
    /// zero. A plain cast to decimal would throw on float.MaxValue or on infinity.
    /// </summary>
    public static decimal Number(double number)
    {
        if (double.IsNaN(number)) throw new System.ArgumentException("NaN is not a number that the planner can use.");
        var bounded = (decimal)System.Math.Max(-1e12, System.Math.Min(1e12, number));
        return decimal.Round(bounded, 6, System.MidpointRounding.AwayFromZero);
    }

    internal static decimal Answered(double number, string variable)
    {
        if (double.IsNaN(number)) throw new System.ArgumentException("The answer for " + variable + " must be a number, not NaN.");
        return Number(number);
    }

    /// <summary>Numbers have six decimals, and round towards zero.</summary>
    internal static decimal Trim(decimal number) { return decimal.Truncate(number * 1000000m) / 1000000m; }

    internal static int Mix(int hash, int more)
    {
        var mixed = unchecked((uint)(hash ^ more) * 2654435761u + 1);
        return unchecked((int)(mixed << 13 | mixed >> 19));
    }

    static Planner Fresh(Search search, int maxSteps)
    {
        var planner = spare ?? new Planner();
        spare = null;
        planner.search = search;
        planner.stepsLeft = maxSteps;
        planner.nesting = 0;
        planner.untried = false;
        planner.best = null;
        return planner;
    }

    Result Run(State given, Job[] tasks, Decomposition[] above)
    {
        var start = given.Copy();
        // Each fact is asked for once, so the search sees one consistent world.
        start.AnswerLog = DomainIndex.Asks ? new Dictionary<Job, object>() : null;
        // A task may be inside itself only so often with nothing changed. Each pass allows once more.
        do nesting++;
        while (!Pass(start, tasks ?? Domain.Root(start), above) && cut && nesting < MaxNesting && stepsLeft > 0);
        var limited = cut || untried || stepsLeft <= 0;
        var result = best ?? new Result { Outcome = limited ? Outcome.Limit : Outcome.NoPlan };
        result.Start = start;
        result.Roots = tasks;
        ForgetTrailFrom(0);
        choices.Clear();
        spare = this;
        return result;
    }

    // Returns whether the search has its answer.
    bool Pass(State start, Job[] tasks, Decomposition[] above)
    {
        ForgetTrailFrom(0);
        state = start;
        agenda = null;
        for (var i = tasks.Length - 1; i >= 0; i--) Push(tasks[i], null, above == null ? null : above[i]);
        cost = 0;
        cut = false;
        for (; stepsLeft > 0; stepsLeft--)
        {
            if (search == Search.FirstMethod) ForgetFinishedTasks();
            if (agenda == null)
            {
                if (Domain.Goal(state) && (best == null || cost < best.Cost)) best = PlanOfTrail();
                if (best != null && search != Search.Cheapest) return true;
            }
            else if (agenda.Job is Compound) Open((Compound)agenda.Job);
            else if (Take((Primitive)agenda.Job)) continue;

            if (!NextMethod()) break;
        }
        return false;
    }

    bool Take(Primitive action)
    {
        if (!action.Needs(state)) return false;
        cost += action.Cost(state);
        if (best != null && cost >= best.Cost) return false;
        var next = state.ShallowCopy();
        if (action.Unshare != null) action.Unshare(next);
        action.Apply(state, next);
        state = next;
        AddToTrail(null);
        agenda = agenda.Rest;
        return true;
    }

    void Open(Compound task)
    {
        var stateHash = state.HashOfFacts();
        var choice = new Choice { Agenda = agenda, State = state, Cost = cost, Situation = Mix(stateHash, agenda.Hash), Call = Mix(stateHash, task.Hash()) };
        situations.TryGetValue(choice.Situation, out choice.EarlierSituation);
        calls.TryGetValue(choice.Call, out choice.EarlierCall);

        // The same state with the same tasks left has come up before: this is a circle.
        for (var earlier = choice.EarlierSituation; earlier != null; earlier = earlier.EarlierSituation)
            if (earlier.State.Same(state) && SameJobs(earlier.Agenda, agenda)) return;

        var twin = choice.EarlierCall;
        while (twin != null && !(twin.Agenda.Job.SameAs(task) && twin.State.Same(state))) twin = twin.EarlierCall;
        while (twin != null && IsFinished(twin)) twin = twin.Enclosing;
        choice.Enclosing = twin;
        choice.Nesting = twin == null ? 0 : twin.Nesting + 1;
        if (choice.Nesting > nesting)
        {
            cut = true;
            return;
        }
        choice.Ways = task.Ways(state).GetEnumerator();
        situations[choice.Situation] = calls[choice.Call] = choice;
        choices.Push(choice);
        AddToTrail(choice);
    }

    // A task is finished once the search has come to whatever follows it.
    bool IsFinished(Choice choice)
    {
        var after = choice.Agenda.Rest;
        return after != null && (after == agenda || (after.TakenAt < trail.Count && trail[after.TakenAt] == after));
    }

    // Goes back to the latest task with a method left, and puts its subtasks in front.
    bool NextMethod()
    {
        while (choices.Count > 0 && !choices.Peek().Ways.MoveNext()) choices.Pop();
        if (choices.Count == 0) return false;
        var choice = choices.Peek();
        var way = choice.Ways.Current;
        ForgetTrailFrom(choice.Agenda.TakenAt + 1);
        state = choice.State;
        cost = choice.Cost;
        agenda = choice.Agenda.Rest;
        choice.Decomposition = new Decomposition { Task = choice.Agenda.Job, Rank = way.Rank, Above = choice.Agenda.Above };
        for (var i = way.Subtasks.Length - 1; i >= 0; i--) Push(way.Subtasks[i], choice, choice.Decomposition);
        return true;
    }

    void ForgetFinishedTasks()
    {
        while (choices.Count > 0 && (agenda == null || choices.Peek() != agenda.Parent))
            untried |= choices.Pop().Ways.MoveNext();
    }

    void Push(Job job, Choice parent, Decomposition above)
    {
        job.Objects = state.ObjectList;
        agenda = new Agenda { Job = job, Parent = parent, Above = above, Rest = agenda, Hash = Mix(agenda == null ? 0 : agenda.Hash, job.Hash()) };
    }

    void AddToTrail(Choice opened)
    {
        agenda.TakenAt = trail.Count;
        agenda.Opened = opened;
        trail.Add(agenda);
    }

    void ForgetTrailFrom(int length)
    {
        for (var i = trail.Count - 1; i >= length; i--)
        {
            var choice = trail[i].Opened;
            if (choice == null) continue;
            Restore(situations, choice.Situation, choice.EarlierSituation);
            Restore(calls, choice.Call, choice.EarlierCall);
        }
        trail.RemoveRange(length, trail.Count - length);
    }

    static void Restore(Dictionary<int, Choice> table, int key, Choice earlier)
    {
        if (earlier == null) table.Remove(key);
        else table[key] = earlier;
    }

    Result PlanOfTrail()
    {
        var result = new Result { Cost = cost };
        foreach (var taken in trail)
        {
            if (taken.Opened != null) result.Tasks.Add(taken.Opened.Decomposition);
            else
            {
                result.Actions.Add((Primitive)taken.Job);
                result.Above.Add(taken.Above);
            }
        }
        return result;
    }

    static bool SameJobs(Agenda a, Agenda b)
    {
        for (; a != b; a = a.Rest, b = b.Rest)
            if (a == null || b == null || !a.Job.SameAs(b.Job)) return false;
        return true;
    }
}
