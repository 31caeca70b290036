# shellcheck shell=bash
# needs: mono-mcs:mcs
# C#, with whichever toolchain is here. ci/toolchains runs this again with the .NET SDK.
# shellcheck disable=SC2016

# lab_case NAME HEADER BODY
lab_case() {
    mkdir -p lab
    printf 'playtest transcript 2\n%b\n---\n%b\n' "$2" "$3" >"lab/$1.transcript"
}

# in_main STATEMENTS
in_main() {
    echo "using System; using System.Linq; using System.Threading; using System.Threading.Tasks;
        class Program { static void Say(object o) { Console.WriteLine(o); }
        static void Main() { $1 } }" >Program.cs
}

has_sdk() {
    playtest doctor | grep -q 'C#.*/dotnet$'
}

test_a_visual_studio_folder_runs_as_it_did_on_windows() {
    mkdir -p work/Quiz/{Properties,Text,obj/Debug} work/Quiz.Tests
    printf '\xef\xbb\xbf%s\r\n' 'using System; using System.IO; namespace Quiz { partial class Program {
        static void Main() { Console.SetWindowSize(80, 25); Console.Beep(440, 900); Console.Clear();
            Console.OutputEncoding = System.Text.Encoding.Unicode; Console.ForegroundColor = ConsoleColor.Red;
            Console.Write(File.ReadAllText("../../../ask.txt")); string name = Console.ReadLine();
            Console.WriteLine($"{name.Loud()} owes {Debt:C}"); Console.ReadKey(true);
            Console.Write(@"Pay ""now""?\" + " "); Console.WriteLine(Console.ReadKey().Key);
            Console.Write("Press Enter"); Console.ReadKey(); Console.WriteLine("Bye");
            Console.ReadLine(); } } }' >work/Quiz/Program.cs
    echo 'namespace Quiz { partial class Program { const double Debt = 1234.5; } }' >work/Quiz/Text/Debt.cs
    echo 'static class Extra { public static string Loud(this string s) => s.ToUpper(); }' >work/Quiz/Text/Extra.cs
    echo '[assembly: System.Reflection.AssemblyTitle("Quiz")]' |
        tee work/Quiz/Properties/AssemblyInfo.cs >work/Quiz/obj/Debug/Quiz.AssemblyInfo.cs
    echo 'using Xunit; class Checks { [Fact] void Works() {} }' >work/Quiz.Tests/Checks.cs
    printf 'Name? ' >work/Quiz/ask.txt
    lab_case one '' 'Name? {{Zoë}}\nZOË owes $1,234.50\nPay "now"?\\ {{y}}\nY\nPress Enter{{}}\nBye'
    printf 'playtest assignment 2\nrequired names: Loud Debt Missing\n' >lab/assignment.txt
    run 0 playtest check lab work
    has stdout 'Checks.cs is a test'
    has stdout 'the name Missing'
    lacks stdout 'the name Loud'
    lacks stdout 'the name Debt'
    lacks stdout obj/
    PLAYTEST_SANDBOX_OFF=namespaces run 0 playtest check lab work
}

test_draws_and_clocks_are_steered() {
    lab_case one 'draws: 1 of 100, 42 of 100, 100 of 100, 7 of 100, 58 of 100\nclock: 2031-03-01 09:00' \
        '1\n42\n100\n7\n58\n[[pause 60s]]\n09:01 60 60'
    in_main 'var r = new System.Random(Guid.NewGuid().GetHashCode()); Say(r.Next(1, 101)); Say(new Random().Next(100) + 1);
        Say((int)(Random.Shared.NextDouble() * 100) + 1); Say(r.Next() % 100 + 1);
        Say(System.Security.Cryptography.RandomNumberGenerator.GetInt32(1, 101));
        var watch = System.Diagnostics.Stopwatch.StartNew(); int start = Environment.TickCount;
        Thread.Sleep(20000); System.Threading.Thread.Sleep(TimeSpan.FromSeconds(20)); Task.Delay(20000).Wait();
        Say(DateTime.Now.ToString("HH:mm ") + watch.ElapsedMilliseconds / 1000 + " " + (Environment.TickCount - start) / 1000);'
    run 0 playtest check lab Program.cs
}

test_a_seed_of_its_own_is_real_and_any_other_repeats() {
    in_main 'Say(new Random(42).Next(1000)); Say(new Random().Next(1000000));
        Say(string.Concat("abcdefgh".OrderBy(c => Guid.NewGuid())));'
    touch one.txt
    echo 'seed 7' >one.draws
    run 0 playtest init --solution Program.cs one.txt --out lab
    echo 'import random; print(random.randrange(1000)); print(random.randrange(10**6))' >same.py
    run 0 playtest record -o same --draws 'seed 7' -- python3 same.py
    equal "$(tail -n 3 lab/one.transcript | head -n 2)" "$(tail -n 2 same)"
    in_main 'Say(new Random(42).Next(1000));'
    lab_case one '' 668
    run 0 playtest check lab Program.cs
}

test_mistakes_are_the_students_and_name_their_line() {
    lab_case one '' Hi
    in_main 'Console.Writeline("Hi");'
    run 1 playtest check lab Program.cs --format json
    json stdout .verdict build
    has stdout 'Program.cs(3,'
    in_main 'Say(new int[0].First());'
    run 1 playtest check lab Program.cs --format json
    json stdout .verdict crash
    has stdout InvalidOperationException
}

test_newer_csharp_passes_or_asks_for_the_sdk() {
    lab_case one '' Hi
    echo 'Console.WriteLine(new Word("Hi").Text); Console.ReadLine(); record Word(string Text);' >top.cs
    echo 'class P { static void Main() { Console.WriteLine(new List<string> { "Hi" }[0]); } }' >implicit.cs
    for program in top.cs implicit.cs; do
        if has_sdk; then
            run 0 playtest check lab "$program"
        else
            run 3 playtest check lab "$program"
            has stdout 'needs the .NET SDK'
        fi
    done
}

test_an_assignments_own_commands_get_the_compiler_that_they_name() {
    lab_case one '' Hi
    printf 'playtest assignment 2\nbuild: mcs Program.cs\nrun: mono Program.exe\n' >lab/assignment.txt
    in_main 'Say("Hi");'
    run 0 playtest check lab Program.cs
}

test_a_driver_calls_functions_that_were_left_private() {
    lab_case one '' 12
    printf 'playtest assignment 2\nprogram: shapes\n[all]\ncases: *\npoints: 100\ndriver: Try.cs\n' >lab/assignment.txt
    echo 'using System; class Try { static void Main() { Console.WriteLine(Shapes.Area(3, 4)); } }' >lab/Try.cs
    echo 'namespace A.B { class Program { static Program() {} static int Area(int w, int h) => w * h;
        static void Main() { System.Console.ReadLine(); } } }' >Program.cs
    run 0 playtest check lab Program.cs
}
