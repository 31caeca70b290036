package hangman.model;

import java.io.IOException;
import java.nio.file.*;
import java.util.*;

public class HighScoreList {
    private final List<HighScoreEntry> entries = new ArrayList<>();
    private Path file;

    public void open(String fileName) throws IOException {
        file = Paths.get(fileName);
        if (Files.exists(file))
            for (String line : Files.readAllLines(file))
                add(new HighScoreEntry(new Player(line.split("\t")[1]), Integer.parseInt(line.split("\t")[0])));
    }

    public int getCount() { return entries.size(); }
    public HighScoreEntry get(int i) { return entries.get(i); }

    public void add(HighScoreEntry e) {
        entries.add(e);
        entries.sort((a, b) -> b.getScore() - a.getScore());
    }

    public void close() throws IOException {
        List<String> lines = new ArrayList<>();
        for (HighScoreEntry e : entries)
            lines.add(e.getScore() + "\t" + e.getPlayer().getName());
        Files.write(file, lines);
    }
}
