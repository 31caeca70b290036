using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace HangmanGame.Model
{
    public class Player
    {
        public Player(string name) { Name = name; }
        public string Name { get; }
    }

    public class HighScoreEntry
    {
        public HighScoreEntry(Player player, int score) { Player = player; Score = score; }
        public Player Player { get; }
        public int Score { get; }
    }

    public class HighScoreList
    {
        readonly List<HighScoreEntry> entries = new List<HighScoreEntry>();
        string file;

        public void Open(string fileName)
        {
            file = fileName;
            foreach (string line in File.Exists(file) ? File.ReadAllLines(file) : new string[0])
                Add(new HighScoreEntry(new Player(line.Split('\t')[1]), int.Parse(line.Split('\t')[0])));
        }

        public int Count => entries.Count;
        public HighScoreEntry this[int i] => entries[i];
        public void Add(HighScoreEntry e) => entries.Insert(entries.Count(old => old.Score >= e.Score), e);
        public void Close() => File.WriteAllLines(file, entries.Select(e => $"{e.Score}\t{e.Player.Name}"));
    }
}
