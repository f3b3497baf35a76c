// The Unity side of Guard.cs: sensors that fill in the state, and operators that move the guard.
// Put it on an object that stands on a baked NavMesh. Where the guard starts is its post.

using UnityEngine;
using UnityEngine.AI;
using UnityEngine.Events;

namespace GuardSample
{
    [RequireComponent(typeof(NavMeshAgent))]
    public sealed class GuardBehaviour : MonoBehaviour, IOperators
    {
        const float WalkSpeed = 2, JogSpeed = 4, SprintSpeed = 7;
        const float AttackSeconds = 0.8f, LookSeconds = 3, GiveUpSeconds = 20;
        const float Reach = 1.5f, Nearby = 0.5f;

        public Transform intruder;
        public Transform[] route = new Transform[0];
        public float sightRange = 12;
        [Tooltip("The layers that block sight. Leave out the guard's and the intruder's.")]
        public LayerMask walls;
        public UnityEvent onStrike = new UnityEvent();

        Guard guard;
        NavMeshAgent agent;
        Vector3 post, noise;
        int waypoint;
        float elapsed;

        void Awake()
        {
            agent = GetComponent<NavMeshAgent>();
            post = transform.position;
            guard = new Guard(GuardDomain.BeGuard, this);
        }

        #region update
        void Update()
        {
            // Sense first, so that the tick acts on this frame's world.
            float distance = intruder != null ? DistanceTo(intruder.position) : float.MaxValue;
            bool visible = distance < sightRange
                && !Physics.Linecast(Eyes(transform), Eyes(intruder), walls);
            guard.See(visible, distance);
            guard.State.at_post = DistanceTo(post) < Nearby;
            guard.State.has_route = route.Length > 0;

            guard.Tick(Time.deltaTime);
        }
        #endregion

        void OnDisable() => guard.DropPlan();

        // Call this from whatever makes a noise.
        public void Hear(Vector3 position)
        {
            noise = position;
            guard.Hear();
        }

        public void Begin(string action)
        {
            elapsed = 0;
            waypoint = 0;
        }

        #region advance
        public Status Advance(string action, float seconds)
        {
            elapsed += seconds;
            switch (action)
            {
                case "Sprint": return MoveTo(intruder.position, SprintSpeed, Reach);
                case "Jog": return MoveTo(intruder.position, JogSpeed, Reach);
                case "Attack": return Strike();
                case "GoToNoise": return GoToNoise();
                case "LookAround": return LookAround(seconds);
                case "ReturnToPost": return MoveTo(post, WalkSpeed, Nearby);
                case "Patrol": return WalkRoute();
                default: throw new System.ArgumentException("No operator for " + action);
            }
        }
        #endregion

        public void End(string action)
        {
            if (agent.isOnNavMesh) agent.ResetPath();
        }

        Status MoveTo(Vector3 target, float speed, float closeEnough)
        {
            if (DistanceTo(target) < closeEnough) return Status.Done;
            if (elapsed > GiveUpSeconds) return Status.Failed;
            agent.speed = speed;
            return agent.SetDestination(target) ? Status.Running : Status.Failed;
        }

        Status Strike()
        {
            if (elapsed < AttackSeconds) return Status.Running;
            if (guard.State.distance >= 2) return Status.Failed; // The intruder stepped away.
            onStrike.Invoke();
            return Status.Done;
        }

        Status GoToNoise()
        {
            Status status = MoveTo(noise, WalkSpeed, Reach);
            // Forget a noise that is out of reach, or the same state would give the same plan.
            if (status == Status.Failed) guard.State.heard_noise = false;
            return status;
        }

        Status LookAround(float seconds)
        {
            transform.Rotate(0, 360 * seconds / LookSeconds, 0);
            return elapsed < LookSeconds ? Status.Running : Status.Done;
        }

        // One round: every waypoint, then back to the post.
        Status WalkRoute()
        {
            if (waypoint >= route.Length) return MoveTo(post, WalkSpeed, Nearby);
            Status status = MoveTo(route[waypoint].position, WalkSpeed, Nearby);
            if (status != Status.Done) return status;
            waypoint++;
            elapsed = 0;
            return Status.Running;
        }

        // Measured along the ground, as pivots sit at different heights.
        float DistanceTo(Vector3 target)
        {
            target.y = transform.position.y;
            return Vector3.Distance(transform.position, target);
        }

        static Vector3 Eyes(Transform body) => body.position + Vector3.up;
    }
}
