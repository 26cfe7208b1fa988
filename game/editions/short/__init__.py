"""The short game. It follows the public core of Dorfromantik: Light Luggage, and the counts are ours."""
