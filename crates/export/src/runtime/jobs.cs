public enum Status { Running, Done, Failed }

/// <summary>A task or an action, with its arguments.</summary>
public abstract class Job
{
    static readonly object[] NoArgs = new object[0];

    internal string Label;
    internal object[] Args = NoArgs;
    // The objects that there were when it was planned, which have the names of its arguments.
    internal ObjectList Objects;
    string name;

    /// <summary>With its arguments, such as MoveTo(wall).</summary>
    public string Name
    {
        get { return name ?? (name = (Objects ?? ObjectList.Declared).Written(Label, Args)); }
        set { name = value; }
    }

    public override string ToString() { return Name; }

    internal bool SameAs(Job other)
    {
        if (Label != other.Label) return false;
        for (var i = 0; i < Args.Length; i++)
            if (!Args[i].Equals(other.Args[i])) return false;
        return true;
    }

    internal int Hash()
    {
        var hash = Label.GetHashCode();
        foreach (var arg in Args) hash = Planner.Mix(hash, arg.GetHashCode());
        return hash;
    }

    /// <summary>A fact that the game has been asked for.</summary>
    internal sealed class Question : Job
    {
        public Question(string label, params object[] args) { Label = label; Args = args; }
        public override bool Equals(object other) { return SameAs((Job)other); }
        public override int GetHashCode() { return Hash(); }
    }
}

/// <summary>An action. Apply reads the first state, as it was before the action, and writes the second.</summary>
public sealed class Primitive : Job
{
    public Func<State, bool> Needs = now => true;
    public Func<State, decimal> Cost = now => 1m;
    public Action<State, State> Apply = (now, next) => { };
    public Func<IOperators, Status> Run;

    // Gives a shallow copy of a state its own copy of each array that the action writes.
    internal Action<State> Unshare;
}

/// <summary>A compound task.</summary>
public sealed class Compound : Job
{
    /// <summary>The subtasks of one method, with that method's place in the order of preference.</summary>
    internal struct Way
    {
        public int Rank;
        public Job[] Subtasks;

        public Way(int rank, Job[] subtasks) { Rank = rank; Subtasks = subtasks; }
    }

    /// <summary>The bindings of a method that has a preference. Ties stay in the order that they were added.</summary>
    internal sealed class Ranking
    {
        readonly List<KeyValuePair<decimal, Func<Job[]>>> scored = new List<KeyValuePair<decimal, Func<Job[]>>>();

        public void Add(decimal score, Func<Job[]> subtasks) { scored.Add(new KeyValuePair<decimal, Func<Job[]>>(score, subtasks)); }
        public IEnumerable<Job[]> LeastFirst() { return scored.OrderBy(one => one.Key).Select(one => one.Value()); }
        public IEnumerable<Job[]> MostFirst() { return scored.OrderByDescending(one => one.Key).Select(one => one.Value()); }
    }

    internal Func<State, IEnumerable<Way>> Ways;

    /// <summary>The subtasks of each method that applies, in order.</summary>
    public Func<State, IEnumerable<Job[]>> Methods
    {
        get { return now => Ways(now).Select(way => way.Subtasks); }
        set { Ways = now => value(now).Select((subtasks, rank) => new Way(rank, subtasks)); }
    }
}
