using System.Collections.Generic;
using ForagerHtn;
using UnityEngine;

public class ForagerBehaviour : MonoBehaviour, IOperators
{
    Agent agent;
    readonly Dictionary<Bush, Vector3> places =
        new Dictionary<Bush, Vector3>();

    void Awake()
    {
        agent = new Agent(this);
        agent.Notices = Agent.Notice.Sensors;
    }

    void Update() { agent.Tick(); }

    // Call this when a bush grows.
    public void See(string bush, Vector3 place)
    {
        places[agent.State.AddBush(bush)] = place;
    }

    public double distance(Bush bush)
    {
        return Vector3.Distance(transform.position, places[bush]);
    }

    public Status WalkTo(Bush bush)
    {
        transform.position = Vector3.MoveTowards(
            transform.position, places[bush], 2 * Time.deltaTime);
        return distance(bush) < 0.1 ? Status.Done : Status.Running;
    }

    public Status Eat(Bush bush)
    {
        Debug.Log(agent.Why());
        return Status.Done;
    }
}
