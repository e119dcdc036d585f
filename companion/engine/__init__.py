"""The skirmish engine: what an opponent file can say, and the parts that games of such files share."""
