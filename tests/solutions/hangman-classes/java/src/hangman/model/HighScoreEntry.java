package hangman.model;

public class HighScoreEntry {
    private final Player player;
    private final int score;

    public HighScoreEntry(Player player, int score) { this.player = player; this.score = score; }
    public Player getPlayer() { return player; }
    public int getScore() { return score; }
}
