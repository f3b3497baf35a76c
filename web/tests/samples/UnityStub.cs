// Just enough of Unity's API for the samples to compile and to walk along the x axis.

using System;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y;
        public static Vector3 up => new Vector3 { y = 1 };
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3 { x = a.x + b.x, y = a.y + b.y };
        public static float Distance(Vector3 a, Vector3 b) => Math.Abs(a.x - b.x) + Math.Abs(a.y - b.y);
        public static Vector3 MoveTowards(Vector3 from, Vector3 to, float step) => new Vector3 { x = from.x + Math.Max(-step, Math.Min(step, to.x - from.x)) };
    }

    public class Transform
    {
        public Vector3 position;
        public void Rotate(float x, float y, float z) { }
    }

    public class MonoBehaviour
    {
        public Transform transform = new Transform();
        public object component;
        public T GetComponent<T>() => (T)component;
    }

    public class RequireComponent : Attribute { public RequireComponent(Type type) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public struct LayerMask { }
    public static class Debug { public static void Log(object message) => Console.WriteLine(message); }
    public static class Physics { public static bool Linecast(Vector3 from, Vector3 to, LayerMask mask) => false; }
    public static class Time { public const float deltaTime = 0.05f; }
}

namespace UnityEngine.Events
{
    public class UnityEvent { public void Invoke() => Console.WriteLine("strike"); }
}

namespace UnityEngine.AI
{
    public class NavMeshAgent
    {
        const float Edge = 100;

        public float speed;
        public bool isOnNavMesh = true;
        public Vector3? destination;

        public void ResetPath() => destination = null;

        public bool SetDestination(Vector3 target)
        {
            if (Math.Abs(target.x) > Edge) return false;
            destination = target;
            return true;
        }
    }
}
