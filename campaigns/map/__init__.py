"""The village's map, in plain Python: a `Village` goes in, and one SVG comes out."""
