using System.Collections.Generic;
using ForagerHtn;
using Godot;

public partial class ForagerNode : Node2D, IOperators
{
    readonly Agent agent;
    readonly Dictionary<Bush, Vector2> places =
        new Dictionary<Bush, Vector2>();
    float seconds;

    public ForagerNode()
    {
        agent = new Agent(this);
        agent.Notices = Agent.Notice.Sensors;
    }

    public override void _Process(double delta)
    {
        seconds = (float)delta;
        agent.Tick();
    }

    // Call this when a bush grows.
    public void See(string bush, Vector2 place)
    {
        places[agent.State.AddBush(bush)] = place;
    }

    public double distance(Bush bush)
    {
        return Position.DistanceTo(places[bush]);
    }

    public Status WalkTo(Bush bush)
    {
        Position = Position.MoveToward(places[bush], 80 * seconds);
        return distance(bush) < 1 ? Status.Done : Status.Running;
    }

    public Status Eat(Bush bush)
    {
        GD.Print(agent.Why());
        return Status.Done;
    }
}
