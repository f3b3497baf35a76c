public enum Status { Running, Done, Failed }

/// <summary>Carries plans out. Write what your sensors find into State, and call Tick every frame.</summary>
public sealed class Agent
{
    public readonly State State = new State();

    readonly IOperators operators;
    List<Primitive> plan = new List<Primitive>();
    int cursor;
    bool started;

    public Agent(IOperators operators) { this.operators = operators; }

    /// <summary>The action under way, or null.</summary>
    public Primitive Current { get { return cursor < plan.Count ? plan[cursor] : null; } }

    /// <summary>Drops the plan, so that the next tick plans again. Call it when a sensor fires.</summary>
    public void Replan()
    {
        plan = new List<Primitive>();
        cursor = 0;
        started = false;
    }

    public void Tick()
    {
        if (Current != null && !started && !Current.Needs(State)) Replan();
        if (Current == null)
        {
            Replan();
            plan = Planner.Plan(State).Actions;
        }
        var action = Current;
        // With no plan, or an empty one, the agent waits for the world to change.
        if (action == null) return;

        started = true;
        var status = action.Run(operators);
        if (status == Status.Failed) Replan();
        if (status != Status.Done) return;
        action.Apply(State.Copy(), State);
        // The operator itself may have called Replan.
        if (Current == action) cursor++;
        started = false;
    }
}

public abstract class Job
{
    /// <summary>With its arguments, such as MoveTo(wall).</summary>
    public string Name;

    public override string ToString() { return Name; }

    internal static string Call(string name, params object[] args)
    {
        return name + "(" + string.Join(", ", args.Select(Show).ToArray()) + ")";
    }

    static string Show(object arg)
    {
        if (arg is decimal) return ((decimal)arg).ToString("0.######", CultureInfo.InvariantCulture);
        return arg is bool ? ((bool)arg ? "true" : "false") : arg.ToString();
    }
}

/// <summary>An action. Apply reads the first state, as it was before the action, and writes the second.</summary>
public sealed class Primitive : Job
{
    public Func<State, bool> Needs = now => true;
    public Func<State, decimal> Cost = now => 1m;
    public Action<State, State> Apply = (now, next) => { };
    public Func<IOperators, Status> Run;
}

/// <summary>A compound task. Methods gives the subtasks of each method that applies, in order.</summary>
public sealed class Compound : Job
{
    public Func<State, IEnumerable<Job[]>> Methods;
}

public enum Search { FirstMethod, Backtrack, Cheapest }

/// <summary>After Limit, a plan may still exist.</summary>
public enum Outcome { Plan, NoPlan, Limit }

public sealed class Result
{
    public Outcome Outcome;
    public List<Primitive> Actions = new List<Primitive>();
    public decimal Cost;
}

/// <summary>Depth-first decomposition. It never changes the state that it is given.</summary>
public sealed class Planner
{
    const int MaxNesting = 32;

    // The tasks still to do, as a list whose tail is shared and never changed.
    sealed class Agenda
    {
        public Job Job;
        public Choice Parent;
        public Agenda Rest;
    }

    // A compound task that was opened, with everything needed to go back to that moment.
    sealed class Choice
    {
        public Agenda Agenda;
        public State State;
        public int Planned;
        public decimal Cost;
        public IEnumerator<Job[]> Methods;
        public Choice Previous;
    }

    readonly Stack<Choice> choices = new Stack<Choice>();
    readonly List<Primitive> plan = new List<Primitive>();
    Search search;
    int stepsLeft, nesting;
    State state;
    Agenda agenda;
    Choice latest;
    decimal cost;
    bool cut, untried;
    Result best;

    public static Result Plan(State start, Search search = Domain.DefaultSearch, int maxSteps = 100000)
    {
        var planner = new Planner { search = search, stepsLeft = maxSteps };
        // A task may be inside itself only so often with nothing changed. Each pass allows once more.
        do
        {
            planner.nesting++;
            if (planner.Pass(start)) return planner.best;
        }
        while (planner.cut && planner.nesting < MaxNesting && planner.stepsLeft > 0);
        var limited = planner.cut || planner.untried || planner.stepsLeft <= 0;
        return planner.best ?? new Result { Outcome = limited ? Outcome.Limit : Outcome.NoPlan };
    }

    // Returns whether the search has its answer.
    bool Pass(State start)
    {
        state = start;
        agenda = Push(Domain.Root(start), null, null);
        latest = null;
        cost = 0;
        cut = false;
        plan.Clear();
        for (; stepsLeft > 0; stepsLeft--)
        {
            if (search == Search.FirstMethod) ForgetFinishedTasks();
            if (agenda == null)
            {
                if (Domain.Goal(state) && (best == null || cost < best.Cost))
                    best = new Result { Actions = new List<Primitive>(plan), Cost = cost };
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
        var next = state.Copy();
        action.Apply(state, next);
        state = next;
        plan.Add(action);
        agenda = agenda.Rest;
        return true;
    }

    void Open(Compound task)
    {
        // The same state with the same tasks left has come up before: this is a circle.
        for (var earlier = latest; earlier != null; earlier = earlier.Previous)
            if (earlier.Agenda.Job.Name == task.Name && earlier.State.Same(state) && SameJobs(earlier.Agenda, agenda)) return;

        var depth = 0;
        for (var above = agenda.Parent; above != null; above = above.Agenda.Parent)
            if (above.Agenda.Job.Name == task.Name && above.State.Same(state)) depth++;
        if (depth > nesting) cut = true;
        else choices.Push(new Choice
        {
            Agenda = agenda, State = state, Planned = plan.Count, Cost = cost,
            Methods = task.Methods(state).GetEnumerator(), Previous = latest,
        });
    }

    // Goes back to the latest task with a method left, and puts its subtasks in front.
    bool NextMethod()
    {
        while (choices.Count > 0 && !choices.Peek().Methods.MoveNext()) choices.Pop();
        if (choices.Count == 0) return false;
        latest = choices.Peek();
        state = latest.State;
        cost = latest.Cost;
        plan.RemoveRange(latest.Planned, plan.Count - latest.Planned);
        agenda = Push(latest.Methods.Current, latest, latest.Agenda.Rest);
        return true;
    }

    void ForgetFinishedTasks()
    {
        while (choices.Count > 0 && (agenda == null || choices.Peek() != agenda.Parent))
            untried |= choices.Pop().Methods.MoveNext();
    }

    static Agenda Push(Job[] jobs, Choice parent, Agenda rest)
    {
        for (var i = jobs.Length - 1; i >= 0; i--) rest = new Agenda { Job = jobs[i], Parent = parent, Rest = rest };
        return rest;
    }

    static bool SameJobs(Agenda a, Agenda b)
    {
        for (; a != b; a = a.Rest, b = b.Rest)
            if (a == null || b == null || a.Job.Name != b.Job.Name) return false;
        return true;
    }

    /// <summary>Numbers have six decimals, and round towards zero.</summary>
    internal static decimal Trim(decimal number) { return decimal.Truncate(number * 1000000m) / 1000000m; }
}
