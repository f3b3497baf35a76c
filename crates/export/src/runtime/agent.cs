/// <summary>
/// Carries plans out. Write what your sensors find into State, and call Tick every frame. A tick allocates
/// nothing unless it has to search.
/// </summary>
public sealed class Agent
{
    /// <summary>When it looks at its whole plan, and for a better one. It always checks an action before starting it.</summary>
    public enum Notice { BeforeAction, Sensors, Periodic }

    /// <summary>What it does about a broken plan.</summary>
    public enum Response { Replan, HandUp, Compensate }

    public readonly State State = new State();
    public Notice Notices = Notice.BeforeAction;
    /// <summary>With Notice.Sensors: whether a change, from the first state to the second, fires one. If null, any does.</summary>
    public Func<State, State, bool> Sensor;
    /// <summary>With Notice.Periodic: the ticks between looks.</summary>
    public int Period = 5;
    public Response Responds = Response.Replan;
    /// <summary>With Response.Compensate: the task that makes up for an action, such as Domain.Flinch(), or null.</summary>
    public Func<Primitive, Job> Compensation;
    /// <summary>An action had started, and ends without being done or having failed. This is the chance to clean up.</summary>
    public event Action<Primitive> Interrupted;

    static readonly Result NoPlan = new Result();

    readonly IOperators operators;
    readonly List<System.Enum> leaving = new List<System.Enum>();
    // The state when it last looked, and two to try actions out in.
    readonly State seen = new State(), before = new State(), after = new State();
    Result plan = NoPlan;
    int cursor;
    long ticks;
    // The action that has started and not ended, and whether the plan still begins with it.
    Primitive running;
    bool carriesOn, hasFailed, isIdle, sensorFired, isOperating;
    ObjectList knownObjects = ObjectList.Declared;

    public Agent(IOperators operators)
    {
        this.operators = operators;
        State.GameAnswers = operators;
    }

    /// <summary>The action under way or about to start, or null.</summary>
    public Primitive Current { get { return hasFailed ? null : Next; } }

    /// <summary>Whether this is the first tick of the action whose operator is being called.</summary>
    public bool IsStarting { get; private set; }

    /// <summary>The search that gave it its plan, or found it none. Null before the first tick.</summary>
    public Result Decision { get; private set; }

    /// <summary>How many searches it has run.</summary>
    public int Searches { get; private set; }

    /// <summary>A link that repeats its last decision in the playground at this address. Null before the first tick.</summary>
    public string Why(string playground = DomainIndex.Playground)
    {
        return Decision == null ? null : DecisionLink.To(Decision, playground);
    }

    /// <summary>Drops the plan, so that the next tick plans again.</summary>
    public void Replan()
    {
        DropPlan();
        // An operator that calls this may yet report that it is done.
        if (!isOperating) Interrupt();
    }

    public void Tick()
    {
        ticks++;
        Decide(Notices == Notice.Periodic && ticks % System.Math.Max(1, Period) == 0);
        if (running != null && !carriesOn)
        {
            Interrupt();
            // Cleaning up may have changed what is possible.
            Decide(false);
        }
        if (Next != null) Act(Next);
    }

    Primitive Next { get { return cursor < plan.Actions.Count ? plan.Actions[cursor] : null; } }

    void Decide(bool isPeriodOver)
    {
        try
        {
            Think(isPeriodOver);
        }
        catch
        {
            Replan();
            throw;
        }
    }

    void Think(bool isPeriodOver)
    {
        if (State.ObjectList != knownObjects) NoteObjects();
        var hasChanged = (isIdle || Notices == Notice.Sensors) && NoteChanges();
        var isTimeToLook = Notices == Notice.Sensors ? sensorFired : isPeriodOver;
        var failed = hasFailed;
        hasFailed = sensorFired = false;
        if (Next == null)
        {
            // The game's answers can change without the state changing.
            if (!isIdle || hasChanged || (isTimeToLook && DomainIndex.Asks)) Adopt(Search(null, null));
        }
        else if (failed) Respond(Next);
        else if (isTimeToLook) LookAtWholePlan();
        else if (!carriesOn && !Next.Needs(State)) Respond(Next);

        if (Next == null && !isIdle) seen.CopyFactsFrom(State);
        isIdle = Next == null;
    }

    void NoteObjects()
    {
        knownObjects = State.ObjectList;
        sensorFired = true;
        for (var i = cursor; i < plan.Actions.Count; i++)
            if (knownObjects.HasLostArgumentOf(plan.Actions[i])) DropPlan();
    }

    // Returns whether the state has changed since this was last called.
    bool NoteChanges()
    {
        if (State.Same(seen)) return false;
        sensorFired |= Sensor == null || State.ObjectList != seen.ObjectList || Sensor(seen, State);
        seen.CopyFactsFrom(State);
        return true;
    }

    void LookAtWholePlan()
    {
        after.CopyFactsFrom(State);
        for (var i = cursor; i < plan.Actions.Count; i++)
        {
            if (!plan.Actions[i].Needs(after))
            {
                Respond(plan.Actions[i]);
                return;
            }
            before.CopyFactsFrom(after);
            plan.Actions[i].Apply(before, after);
        }
        var found = Search(null, null);
        var remaining = plan.Actions.Skip(cursor).ToList();
        var isSame = found.Actions.Count == remaining.Count && found.Actions.Zip(remaining, (a, b) => a.SameAs(b)).All(same => same);
        if (!isSame && Outranks(found)) Adopt(found);
    }

    // Whether it uses an earlier method for a task that the agent is in the middle of.
    bool Outranks(Result found)
    {
        Planner.Decomposition parent = null;
        foreach (var own in TasksAboveNext())
        {
            parent = found.Tasks.Find(task => task.Above == parent && task.Task.SameAs(own.Task));
            if (parent == null) break;
            if (parent.Rank != own.Rank) return parent.Rank < own.Rank;
        }
        return false;
    }

    // From the top down, as far as the first whose object has been removed.
    List<Planner.Decomposition> TasksAboveNext()
    {
        return Lineage(plan.Above[cursor]).Reverse().TakeWhile(task => !knownObjects.HasLostArgumentOf(task.Task)).ToList();
    }

    static IEnumerable<Planner.Decomposition> Lineage(Planner.Decomposition task)
    {
        for (; task != null; task = task.Above) yield return task;
    }

    void Respond(Primitive atFault)
    {
        if (Responds == Response.HandUp && HandUp()) return;
        var amends = Responds == Response.Compensate && Compensation != null ? Compensation(atFault) : null;
        if (amends == null || !Adopt(Search(new[] { amends }, null))) Adopt(Search(null, null));
    }

    // Plans the nearest task above the next action again, and then the one above that, and keeps the rest.
    bool HandUp()
    {
        var broken = plan;
        var remaining = System.Linq.Enumerable.Range(cursor, plan.Actions.Count - cursor).ToList();
        // The top task is the same as planning afresh.
        foreach (var task in TasksAboveNext().Skip(1).Reverse())
        {
            var kept = remaining.FindAll(i => !Lineage(broken.Above[i]).Contains(task));
            var tasks = new[] { task.Task }.Concat(kept.Select(i => (Job)broken.Actions[i]));
            var above = new[] { task.Above }.Concat(kept.Select(i => broken.Above[i]));
            if (Adopt(Search(tasks.ToArray(), above.ToArray()))) return true;
        }
        return false;
    }

    Result Search(Job[] tasks, Planner.Decomposition[] above)
    {
        Searches++;
        return tasks == null ? Planner.Plan(State) : Planner.PlanTasks(State, tasks, above);
    }

    // Returns whether there is a plan.
    bool Adopt(Result found)
    {
        // An action that both plans start with carries on.
        carriesOn = carriesOn && found.Actions.Count > 0 && found.Actions[0].SameAs(Next);
        plan = Decision = found;
        cursor = 0;
        return found.Outcome == Outcome.Plan;
    }

    void DropPlan()
    {
        plan = NoPlan;
        cursor = 0;
        carriesOn = hasFailed = isIdle = false;
    }

    void Interrupt()
    {
        var action = running;
        running = null;
        if (action != null && Interrupted != null) Interrupted(action);
    }

    void Act(Primitive action)
    {
        IsStarting = running == null;
        running = action;
        carriesOn = isOperating = true;
        // An operator may remove the object that it has used up, and its effects still need that.
        State.PendingRemovals = leaving;
        var status = Status.Failed;
        try
        {
            status = action.Run(operators);
            if (status != Status.Running) running = null;
            if (status == Status.Done) ApplyEffects(action);
        }
        finally
        {
            isOperating = IsStarting = false;
            State.PendingRemovals = null;
            // The operator may have called Replan, and then there is no plan left to move along.
            if (carriesOn && status == Status.Done) cursor++;
            hasFailed = carriesOn && status == Status.Failed;
            carriesOn &= status == Status.Running;
            foreach (var gone in leaving) State.RemoveObject(gone);
            leaving.Clear();
            if (!carriesOn) Interrupt();
        }
    }

    void ApplyEffects(Primitive action)
    {
        // The operator's changes may fire a sensor. The action's own effects do not.
        if (Notices == Notice.Sensors) NoteChanges();
        before.CopyFactsFrom(State);
        try
        {
            action.Apply(before, State);
        }
        catch
        {
            State.CopyFactsFrom(before);
            DropPlan();
            throw;
        }
        if (Notices == Notice.Sensors) seen.CopyFactsFrom(State);
    }
}
