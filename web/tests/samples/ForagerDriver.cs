// Shows two bushes to the Unity forager, and then to the Godot one. Each prints a link as it eats.

using System.Reflection;

static class ForagerDriver
{
    static void Main()
    {
        var body = new ForagerBehaviour();
        System.Action<string> send = message => typeof(ForagerBehaviour).GetMethod(message, BindingFlags.NonPublic | BindingFlags.Instance).Invoke(body, null);
        send("Awake");
        send("Update");
        body.See("holly", new UnityEngine.Vector3 { x = 9 });
        body.See("bramble", new UnityEngine.Vector3 { x = -3 });
        for (var frame = 0; frame < 300; frame++) send("Update");

        var node = new ForagerNode();
        node.See("holly", new Godot.Vector2 { X = 90 });
        node.See("bramble", new Godot.Vector2 { X = -300 });
        for (var frame = 0; frame < 300; frame++) node._Process(0.05);
    }
}
