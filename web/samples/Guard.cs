// A small, complete HTN planner and a guard that uses it. Nothing here depends on an engine.
// The search is depth first, in method order, with full backtracking.
// Actions and variables are spelt as in guard.htn, so that the two can be compared.

using System;
using System.Collections.Generic;
using System.Linq;

namespace GuardSample
{
    #region state
    public sealed class State
    {
        public bool sees_intruder = false;
        public bool heard_noise = false;
        public bool at_post = true;
        public bool has_route = true;
        public float distance = 8;
        public int stamina = 3;

        // A shallow copy is enough while every field is a plain value.
        public State Copy() => (State)MemberwiseClone();
    }
    #endregion

    public abstract class HtnTask
    {
        public string Name;
    }

    public sealed class Primitive : HtnTask
    {
        public Func<State, bool> Needs = s => true;
        public Action<State> Sets = s => { };
    }

    public sealed class Compound : HtnTask
    {
        // In order of preference.
        public Method[] Methods;
    }

    public sealed class Method
    {
        public readonly string Name;
        public readonly Func<State, bool> When;
        public readonly HtnTask[] Subtasks;

        public Method(string name, Func<State, bool> when, params HtnTask[] subtasks)
        {
            Name = name;
            When = when;
            Subtasks = subtasks;
        }
    }

    public static class Planner
    {
        #region planner
        // Returns null if there is no plan. An empty list is a plan with nothing to do.
        public static List<Primitive> Plan(State state, params HtnTask[] tasks)
        {
            if (tasks.Length == 0) return new List<Primitive>();
            HtnTask[] rest = tasks.Skip(1).ToArray();

            var action = tasks[0] as Primitive;
            if (action != null)
            {
                if (!action.Needs(state)) return null;
                // Effects go on a copy, so a dead end leaves nothing to undo.
                State next = state.Copy();
                action.Sets(next);
                List<Primitive> plan = Plan(next, rest);
                plan?.Insert(0, action);
                return plan;
            }

            foreach (Method method in ((Compound)tasks[0]).Methods)
            {
                if (!method.When(state)) continue;
                // Planning the rest in the same call lets a later failure reopen this choice.
                List<Primitive> plan = Plan(state, method.Subtasks.Concat(rest).ToArray());
                if (plan != null) return plan;
            }
            return null;
        }
        #endregion
    }

    // Static fields are set from top to bottom: declare a task before the tasks that use it.
    public static class GuardDomain
    {
        public static readonly Primitive Sprint = new Primitive
        {
            Name = "Sprint",
            Needs = s => s.stamina > 0,
            Sets = s => { s.distance = 1; s.stamina -= 1; s.at_post = false; },
        };

        public static readonly Primitive Jog = new Primitive
        {
            Name = "Jog",
            Sets = s => { s.distance = 1; s.at_post = false; },
        };

        #region action
        public static readonly Primitive Attack = new Primitive
        {
            Name = "Attack",
            Needs = s => s.distance < 2 && s.stamina > 0,
            Sets = s => s.stamina -= 1,
        };
        #endregion

        public static readonly Primitive GoToNoise = new Primitive
        {
            Name = "GoToNoise",
            Sets = s => s.at_post = false,
        };

        public static readonly Primitive LookAround = new Primitive
        {
            Name = "LookAround",
            Sets = s => s.heard_noise = false,
        };

        public static readonly Primitive ReturnToPost = new Primitive
        {
            Name = "ReturnToPost",
            Sets = s => { s.at_post = true; s.stamina = 3; },
        };

        public static readonly Primitive Patrol = new Primitive
        {
            Name = "Patrol",
            Needs = s => s.at_post,
        };

        #region tasks
        public static readonly Compound Chase = new Compound
        {
            Name = "Chase",
            Methods = new[]
            {
                new Method("sprint", s => s.distance >= 2, Sprint),
                new Method("jog", s => true, Jog),
            },
        };

        public static readonly Compound BeGuard = new Compound
        {
            Name = "BeGuard",
            Methods = new[]
            {
                new Method("fight", s => s.sees_intruder, Chase, Attack),
                new Method("investigate", s => s.heard_noise && !s.sees_intruder,
                    GoToNoise, LookAround),
                new Method("go_back", s => !s.at_post || s.stamina < 1, ReturnToPost),
                new Method("patrol", s => s.has_route, Patrol),
                new Method("stand", s => true),
            },
        };
        #endregion
    }

    public enum Status { Running, Done, Failed }

    #region operators
    // The game's side of each action. One operator runs at a time, for as many frames as it needs.
    public interface IOperators
    {
        void Begin(string action);
        Status Advance(string action, float seconds);
        // Called once for every Begin, whether the action finished, failed or was interrupted.
        void End(string action);
    }
    #endregion

    public sealed class Guard
    {
        const float RetrySeconds = 0.5f;

        // The real state. The planner only reads it.
        public readonly State State = new State();

        readonly HtnTask root;
        readonly IOperators operators;
        Queue<Primitive> plan = new Queue<Primitive>();
        Primitive running;
        float wait;

        public Guard(HtnTask root, IOperators operators)
        {
            this.root = root;
            this.operators = operators;
        }

        // The action in progress, or null.
        public string Doing => running?.Name;

        #region sensors
        public void See(bool visible, float distance)
        {
            // Distance changes on every frame. Replanning for that would never let an action end.
            if (visible != State.sees_intruder) DropPlan();
            State.sees_intruder = visible;
            State.distance = distance;
        }

        public void Hear()
        {
            State.heard_noise = true;
            // A noise can wait until the intruder is out of sight.
            if (!State.sees_intruder) DropPlan();
        }
        #endregion

        #region tick
        public void Tick(float seconds)
        {
            wait = Math.Max(0, wait - seconds);
            if (wait > 0) return;
            if (running == null) BeginNextAction();
            if (running == null) return;

            Status status = operators.Advance(running.Name, seconds);
            if (running == null) return; // The operator set off a sensor, which dropped the plan.

            if (status == Status.Done)
            {
                running.Sets(State); // Only now does the prediction become a fact.
                EndAction();
            }
            else if (status == Status.Failed)
            {
                DropPlan();
                wait = RetrySeconds;
            }
        }

        void BeginNextAction()
        {
            if (plan.Count == 0)
                plan = new Queue<Primitive>(Planner.Plan(State, root) ?? new List<Primitive>());

            if (plan.Count == 0)
            {
                // No plan, or nothing to do. The next frame would give the same answer.
                wait = RetrySeconds;
            }
            else if (!plan.Peek().Needs(State))
            {
                // The world has moved on since the plan was made.
                DropPlan();
            }
            else
            {
                running = plan.Dequeue();
                operators.Begin(running.Name);
            }
        }
        #endregion

        // The next tick plans afresh.
        public void DropPlan()
        {
            plan.Clear();
            wait = 0;
            EndAction();
        }

        void EndAction()
        {
            Primitive action = running;
            running = null;
            if (action != null) operators.End(action.Name);
        }
    }
}
