public sealed partial class State
{
    internal ObjectList ObjectList = ObjectList.Declared;
    // During a search, what the game has answered so far.
    internal Dictionary<Job, object> AnswerLog;
    // While an operator runs, the objects that are to go when it returns.
    internal List<System.Enum> PendingRemovals;

    /// <summary>Removes an object that was added, with its facts. A variable that holds it goes back to its default.</summary>
    public void RemoveObject(System.Enum gone)
    {
        var without = ObjectList.Without(gone);
        if (PendingRemovals != null)
        {
            if (!PendingRemovals.Contains(gone)) PendingRemovals.Add(gone);
            return;
        }
        ObjectList = without;
        ForgetFactsOf(gone);
    }

    /// <summary>The name of an object. An added one has no name in its enum.</summary>
    public string NameOfObject(System.Enum one) { return ObjectList.NameOf(one); }

    internal State ShallowCopy() { return (State)MemberwiseClone(); }

    internal void AdoptObjects(ObjectList objects)
    {
        ObjectList = objects;
        ReplaceEachVariable((variable, value) => variable.WithRoomFor(value, objects));
    }

    void ForgetFactsOf(System.Enum one) { ReplaceEachVariable((variable, value) => variable.Forgetting(value, one)); }

    int AddObjectOfType(int type, string name)
    {
        int id;
        AdoptObjects(ObjectList.With(type, name, out id));
        // The game may have written to this place since the object that last had it was removed.
        ForgetFactsOf((System.Enum)System.Enum.ToObject(DomainIndex.Types[type].Enum, id));
        return id;
    }
}

sealed class DeclaredType
{
    public readonly string Name;
    public readonly System.Type Enum;
    // The type itself, and then each of its ancestors. The last has the enum that they all share.
    public readonly int[] Lineage;
    // As values of that enum, with their names.
    public readonly int[] Objects;
    public readonly string[] Names;

    public DeclaredType(string name, System.Type shared, int[] lineage, int[] objects, string[] names)
    {
        Name = name;
        Enum = shared;
        Lineage = lineage;
        Objects = objects;
        Names = names;
    }

    public int Family { get { return Lineage[Lineage.Length - 1]; } }
}

/// <summary>What is needed to handle a variable's field without knowing its type.</summary>
sealed class DeclaredVariable
{
    public readonly string Name;
    public readonly object Default;
    public readonly int[] Parameters;

    public DeclaredVariable(string name, object usual, int[] parameters)
    {
        Name = name;
        Default = usual;
        Parameters = parameters;
    }

    /// <summary>The field's array, or a larger one if it has no place for some object.</summary>
    public object WithRoomFor(object value, ObjectList objects)
    {
        var table = value as Array;
        var sizes = Parameters.Select(objects.RoomFor).ToArray();
        if (table == null || sizes.SequenceEqual(SizesOf(table))) return value;
        var larger = Array.CreateInstance(Default.GetType(), sizes);
        foreach (var index in Indices(sizes)) larger.SetValue(Default, index);
        foreach (var index in Indices(SizesOf(table))) larger.SetValue(table.GetValue(index), index);
        return larger;
    }

    /// <summary>The field's value, with the default wherever it held the object or was about it.</summary>
    public object Forgetting(object value, System.Enum gone)
    {
        var table = value as Array;
        if (table == null) return gone.Equals(value) ? Default : value;
        var sizes = SizesOf(table);
        for (var place = 0; place < sizes.Length; place++)
        {
            if (DomainIndex.Types[Parameters[place]].Enum != gone.GetType()) continue;
            var lists = sizes.Select(size => System.Linq.Enumerable.Range(0, size)).ToArray();
            lists[place] = new[] { System.Convert.ToInt32(gone) };
            foreach (var index in Combinations(lists)) table.SetValue(Default, index);
        }
        if (Default.GetType() == gone.GetType())
            foreach (var index in Indices(sizes).Where(own => gone.Equals(table.GetValue(own)))) table.SetValue(Default, index);
        return table;
    }

    static int[] SizesOf(Array table) { return System.Linq.Enumerable.Range(0, table.Rank).Select(table.GetLength).ToArray(); }

    static IEnumerable<int[]> Indices(int[] sizes) { return Combinations(sizes.Select(size => System.Linq.Enumerable.Range(0, size))); }

    /// <summary>Every way to take one from each list.</summary>
    public static IEnumerable<int[]> Combinations(IEnumerable<IEnumerable<int>> lists)
    {
        IEnumerable<int[]> none = new[] { new int[0] };
        return lists.Aggregate(none, (starts, list) => starts.SelectMany(start => list.Select(last => start.Concat(new[] { last }).ToArray())));
    }
}

/// <summary>The objects that there are at some moment. It never changes, so states can share it.</summary>
sealed class ObjectList
{
    public sealed class Addition
    {
        public int Type;
        public System.Enum Value;
        public string Name;
    }

    public static readonly ObjectList Declared = new ObjectList(new Addition[0], DomainIndex.Types.Select(type => type.Objects.Length).ToArray());

    /// <summary>Type by type, and then in the order that they were added.</summary>
    public readonly Addition[] Added;
    /// <summary>For each type, its objects in the order that a method tries them.</summary>
    public readonly int[][] OfType;
    // For each family of types, the length of an array that it indexes.
    readonly int[] room;

    ObjectList(Addition[] added, int[] room)
    {
        Added = added;
        this.room = room;
        Func<int, IEnumerable<int>> addedTo = type =>
            added.Where(one => DomainIndex.Types[one.Type].Lineage.Contains(type)).Select(one => System.Convert.ToInt32(one.Value));
        OfType = DomainIndex.Types.Select((declared, type) => declared.Objects.Concat(addedTo(type)).ToArray()).ToArray();
    }

    public int RoomFor(int type) { return room[DomainIndex.Types[type].Family]; }

    public bool Same(ObjectList other)
    {
        if (this == other) return true;
        if (Added.Length != other.Added.Length) return false;
        for (var i = 0; i < room.Length; i++)
            if (room[i] != other.room[i]) return false;
        for (var i = 0; i < Added.Length; i++)
        {
            Addition a = Added[i], b = other.Added[i];
            if (a != b && (a.Type != b.Type || a.Name != b.Name || !a.Value.Equals(b.Value))) return false;
        }
        return true;
    }

    public ObjectList With(int type, string name, out int id)
    {
        CheckName(name);
        var family = DomainIndex.Types[type].Family;
        // The value of an object that has been removed is used again, so the arrays do not grow for ever.
        id = System.Linq.Enumerable.Range(0, OfType[family].Length + 1).Except(OfType[family]).First();
        var wider = (int[])room.Clone();
        if (id >= room[family]) wider[family] = 2 * id + 1;
        var addition = new Addition { Type = type, Name = name, Value = (System.Enum)System.Enum.ToObject(DomainIndex.Types[type].Enum, id) };
        return new ObjectList(Added.Concat(new[] { addition }).OrderBy(one => one.Type).ToArray(), wider);
    }

    public ObjectList Without(System.Enum gone)
    {
        var addition = Find(gone);
        if (addition == null) throw new System.ArgumentException(gone + " cannot be removed, as it is not an object that has been added.");
        return new ObjectList(Added.Where(one => one != addition).ToArray(), room);
    }

    /// <summary>An object that the game has answered with, once it is known to be one of this type.</summary>
    public int Answered(int id, int type, string variable)
    {
        if (Array.IndexOf(OfType[type], id) >= 0) return id;
        throw new System.ArgumentException("The answer for " + variable + " must be a " + DomainIndex.Types[type].Name + ", and none has the value " + id + ".");
    }

    public bool HasLostArgumentOf(Job job)
    {
        foreach (var arg in job.Args)
            if (job.Objects.Find(arg) != Find(arg)) return true;
        return false;
    }

    /// <summary>A boolean, a number or an object, as a domain writes it.</summary>
    public string NameOf(object value)
    {
        if (value is decimal) return ((decimal)value).ToString("0.######", CultureInfo.InvariantCulture);
        if (value is bool) return (bool)value ? "true" : "false";
        var addition = Find(value);
        if (addition != null) return addition.Name;
        var names = DomainIndex.Types.First(type => type.Enum == value.GetType()).Names;
        return names.ElementAtOrDefault(System.Convert.ToInt32(value)) ?? value.ToString();
    }

    public string Written(string label, object[] args)
    {
        return args.Length == 0 ? label : label + "(" + string.Join(", ", args.Select(NameOf).ToArray()) + ")";
    }

    Addition Find(object value)
    {
        foreach (var one in Added)
            if (one.Value.Equals(value)) return one;
        return null;
    }

    // A link names each object, so its name has to be one that the domain could have declared.
    void CheckName(string name)
    {
        // A domain reads full-width letters as their plain twins, so a link could not hold those.
        var isName = System.Text.RegularExpressions.Regex.IsMatch(name ?? "", @"\A(?!.*[\uFF01-\uFF5E])[\p{L}_][\p{L}\p{Mn}\p{Mc}\p{Nd}_]*\z");
        if (!isName) throw new System.ArgumentException("\"" + name + "\" cannot be added: a name has letters, digits and underscores, and does not start with a digit.");
        var taken = Added.Select(one => one.Name).Concat(DomainIndex.Types.SelectMany(type => type.Names)).Concat(DomainIndex.OtherNames);
        if (taken.Contains(name)) throw new System.ArgumentException("\"" + name + "\" cannot be added: that name is taken. What an operator removes stays until it returns.");
    }
}
