/// <summary>Writes the address at which the playground repeats a search.</summary>
static class DecisionLink
{
    public static string To(Result decision, string playground)
    {
        var query = DomainIndex.Query;
        if (query == null) throw new System.InvalidOperationException("This file was exported without its domain's text.");
        var pairs = Settings(decision).Select(pair => System.Uri.EscapeDataString(pair.Key) + "=" + System.Uri.EscapeDataString(pair.Value));
        return playground.Split('#')[0] + "#" + string.Join("&", new[] { query }.Concat(pairs).ToArray());
    }

    static Dictionary<string, string> Settings(Result decision)
    {
        var settings = new Dictionary<string, string>();
        var objects = decision.Start.ObjectList;
        foreach (var group in objects.Added.GroupBy(one => one.Type))
            settings["objects." + DomainIndex.Types[group.Key].Name] = string.Join(",", group.Select(one => one.Name).ToArray());

        var declared = new State();
        declared.AdoptObjects(objects);
        var usual = Facts(declared);
        foreach (var fact in Facts(decision.Start).Where(own => !own.Value.Equals(usual[own.Key])))
            settings["state." + fact.Key] = objects.NameOf(fact.Value);
        foreach (var answer in decision.Start.AnswerLog ?? new Dictionary<Job, object>())
            settings["state." + objects.Written(answer.Key.Label, answer.Key.Args)] = objects.NameOf(answer.Value);

        if (decision.Roots != null) settings["tasks"] = string.Join(",", decision.Roots.Select(task => task.Name).ToArray());
        return settings;
    }

    static Dictionary<string, object> Facts(State state)
    {
        var facts = new Dictionary<string, object>();
        state.ReplaceEachVariable((variable, value) =>
        {
            foreach (var index in DeclaredVariable.Combinations(variable.Parameters.Select(type => state.ObjectList.OfType[type].AsEnumerable())))
            {
                var args = index.Select((id, place) => System.Enum.ToObject(DomainIndex.Types[variable.Parameters[place]].Enum, id));
                facts[state.ObjectList.Written(variable.Name, args.ToArray())] = index.Length == 0 ? value : ((Array)value).GetValue(index);
            }
            return value;
        });
        return facts;
    }
}
