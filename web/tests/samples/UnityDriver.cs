// Plays a scene with GuardBehaviour.cs, and prints each action as it starts.

using System;
using System.Reflection;
using GuardSample;
using UnityEngine;
using UnityEngine.AI;

static class UnityDriver
{
    const BindingFlags Private = BindingFlags.NonPublic | BindingFlags.Instance;

    static Transform At(float x) => new Transform { position = new Vector3 { x = x } };

    static void Main()
    {
        var agent = new NavMeshAgent();
        var body = new GuardBehaviour { component = agent, route = new[] { At(4) } };
        Action<string> send = message => typeof(GuardBehaviour).GetMethod(message, Private).Invoke(body, null);
        send("Awake");
        var guard = (Guard)typeof(GuardBehaviour).GetField("guard", Private).GetValue(body);

        string last = null;
        for (int frame = 0; frame < 400; frame++)
        {
            if (frame == 10) body.Hear(At(999).position); // Out of reach.
            if (frame == 40) body.Hear(At(-6).position);
            if (frame == 250) body.intruder = At(9);
            if (frame == 290) body.intruder = null;
            send("Update");

            float gap = (agent.destination ?? body.transform.position).x - body.transform.position.x;
            body.transform.position.x += Math.Sign(gap) * agent.speed * Time.deltaTime;
            if (guard.Doing != null && guard.Doing != last) Console.WriteLine(last = guard.Doing);
        }
    }
}
