// Just enough of Godot's API for ForagerNode.cs to compile and to walk along the x axis.

using System;

namespace Godot
{
    public struct Vector2
    {
        public float X;
        public float DistanceTo(Vector2 to) => Math.Abs(to.X - X);
        public Vector2 MoveToward(Vector2 to, float delta) => new Vector2 { X = X + Math.Max(-delta, Math.Min(delta, to.X - X)) };
    }

    public class Node2D
    {
        public Vector2 Position { get; set; }
        public virtual void _Process(double delta) { }
    }

    public static class GD { public static void Print(string what) => Console.WriteLine(what); }
}
