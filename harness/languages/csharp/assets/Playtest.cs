// Compiled into every C# program. A type in the source hides the library's type of that name, so
// these stand in however the program spells them. Mono compiles this too, so it keeps to C# 6.
extern alias real;

namespace Playtest
{
    using System;
    using System.IO;
    using System.Runtime.InteropServices;
    using System.Threading.Tasks;

    /// <summary>What preload/exports.c offers. The library is there only if IsOn.</summary>
    static class Steer
    {
        const string Library = "libplaytest-steer.so";

        public static readonly bool IsOn =
            !string.IsNullOrEmpty(Environment.GetEnvironmentVariable("PLAYTEST_STEERING"));

        [DllImport(Library, EntryPoint = "playtest_steers")] public static extern int Steers(int isSeeded);
        [DllImport(Library, EntryPoint = "playtest_among")] public static extern long Among(long low, long count);
        [DllImport(Library, EntryPoint = "playtest_fraction")] public static extern double Fraction();
        [DllImport(Library, EntryPoint = "playtest_raw")] public static extern long Raw(long most);
        [DllImport(Library, EntryPoint = "playtest_noise")] public static extern long Noise();
        [DllImport(Library, EntryPoint = "playtest_sleep")] public static extern int Sleep(long ticks);
        [DllImport(Library, EntryPoint = "playtest_ticks")] public static extern long Ticks();
    }

    /// <summary>Where adapt.c sends the uses of members whose types cannot be hidden.</summary>
    static class Steered
    {
        public static long Ticks => Steer.IsOn ? Steer.Ticks() : DateTime.UtcNow.Ticks;
        public static long TickCount64 => Ticks / TimeSpan.TicksPerMillisecond;
        public static int TickCount => (int)(TickCount64 % (int.MaxValue / 2));

        static bool IsFree(TimeSpan time) => Steer.IsOn && time.Ticks >= 0 && Steer.Sleep(time.Ticks) != 0;

        public static void Sleep(int millisecondsTimeout) => Sleep(TimeSpan.FromMilliseconds(millisecondsTimeout));

        public static void Sleep(TimeSpan timeout)
        {
            if (!IsFree(timeout))
                System.Threading.Thread.Sleep(timeout);
        }

        public static Task Delay(int millisecondsDelay, System.Threading.CancellationToken cancellationToken =
                                                            default(System.Threading.CancellationToken)) =>
            Delay(TimeSpan.FromMilliseconds(millisecondsDelay), cancellationToken);

        public static Task Delay(TimeSpan delay, System.Threading.CancellationToken cancellationToken =
                                                     default(System.Threading.CancellationToken)) =>
            !cancellationToken.CanBeCanceled && IsFree(delay) ? Task.CompletedTask : Task.Delay(delay, cancellationToken);

        public static Guid NewGuid()
        {
            if (!Steer.IsOn)
                return Guid.NewGuid();
            long bits = Steer.Noise();
            return new Guid((int)bits, (short)(bits >> 32), (short)(bits >> 52 & 0xfff | 0x4000),
                            BitConverter.GetBytes(Steer.Noise() & ~0x40L | 0x80));
        }

        public static int GetInt32(int toExclusive) => GetInt32(0, toExclusive);

        public static int GetInt32(int fromInclusive, int toExclusive)
        {
            if (fromInclusive >= toExclusive)
                throw new ArgumentException("Range of random number does not contain at least one possibility.");
            return System.Random.Shared.Next(fromInclusive, toExclusive);
        }
    }

#if NET
    static class Start
    {
        // Formats as on an American Windows, whatever version of ICU is here, and a crash as on Mono.
        [System.Runtime.CompilerServices.ModuleInitializer]
        internal static void Prepare()
        {
            var culture = (System.Globalization.CultureInfo)System.Globalization.CultureInfo.CurrentCulture.Clone();
            culture.NumberFormat.NumberDecimalDigits = culture.NumberFormat.PercentDecimalDigits = 2;
            culture.NumberFormat.CurrencyNegativePattern = 0;
            culture.DateTimeFormat.ShortTimePattern = "h:mm tt";
            culture.DateTimeFormat.LongTimePattern = "h:mm:ss tt";
            System.Globalization.CultureInfo.DefaultThreadCurrentCulture = culture;
            AppDomain.CurrentDomain.UnhandledException += (sender, fault) => {
                Console.Error.WriteLine("\nUnhandled Exception:\n" + fault.ExceptionObject);
                Environment.Exit(1);
            };
        }
    }
#endif

    /// <summary>A standard stream, used as C would, since each runtime drives a terminal its own way.</summary>
    sealed class Descriptor : Stream
    {
        const int Interrupted = 4;

        [DllImport("libc", SetLastError = true)] static extern IntPtr read(int fd, ref byte bytes, IntPtr count);
        [DllImport("libc", SetLastError = true)] static extern IntPtr write(int fd, ref byte bytes, IntPtr count);
        [DllImport("libc")] static extern int poll(int[] fds, IntPtr count, int ms);
        [DllImport("libc")] static extern int isatty(int fd);
        [DllImport("libc")] static extern int tcgetattr(int fd, byte[] mode);
        [DllImport("libc")] static extern int tcsetattr(int fd, int when, byte[] mode);
        [DllImport("libc")] static extern void cfmakeraw(byte[] mode);

        readonly int fd;

        public Descriptor(int fd) { this.fd = fd; }

        public bool IsTerminal => isatty(fd) != 0;
        public bool HasInput => poll(new[] { fd, 1 }, (IntPtr)1, 0) > 0;

        public override int Read(byte[] buffer, int offset, int count)
        {
            int got = 0;
            while (count > 0 && (got = (int)read(fd, ref buffer[offset], (IntPtr)count)) < 0 &&
                   Marshal.GetLastWin32Error() == Interrupted) { }
            return Math.Max(got, 0);
        }

        /// <summary>Without waiting for Enter, and without an echo.</summary>
        public int ReadRaw(byte[] buffer)
        {
            byte[] usual = new byte[256];
            tcgetattr(fd, usual);
            byte[] raw = (byte[])usual.Clone();
            cfmakeraw(raw);
            tcsetattr(fd, 0, raw);
            int got = Read(buffer, 0, buffer.Length);
            tcsetattr(fd, 0, usual);
            return got;
        }

        public override void Write(byte[] buffer, int offset, int count)
        {
            for (int end = offset + count; offset < end;) {
                int sent = (int)write(fd, ref buffer[offset], (IntPtr)(end - offset));
                if (sent < 0 && Marshal.GetLastWin32Error() != Interrupted)
                    return;
                offset += Math.Max(sent, 0);
            }
        }

        public override bool CanRead => fd == 0;
        public override bool CanWrite => fd != 0;
        public override bool CanSeek => false;
        public override long Length { get { throw new NotSupportedException(); } }
        public override long Position { get { return Length; } set { SetLength(value); } }
        public override long Seek(long offset, SeekOrigin origin) => Length;
        public override void SetLength(long value) { throw new NotSupportedException(); }
        public override void Flush() { }
    }
}

namespace System
{
    using Playtest;
    using System.IO;
    using System.Text;

    public class Random : real::System.Random
    {
        readonly bool isSeeded;

        public Random() { }
        public Random(int Seed) : base(Seed) { isSeeded = true; }

        public static new Random Shared { get; } = new Random();

        bool IsSteered => Steer.IsOn && Steer.Steers(isSeeded ? 1 : 0) != 0;

        public override double NextDouble() => IsSteered ? Steer.Fraction() : base.NextDouble();
        public override int Next() => IsSteered ? (int)Steer.Raw(int.MaxValue - 1) : base.Next();
        public override int Next(int maxValue) => maxValue > 0 && IsSteered ? (int)Steer.Among(0, maxValue) : base.Next(maxValue);

        public override int Next(int minValue, int maxValue) =>
            minValue < maxValue && IsSteered ? (int)Steer.Among(minValue, (long)maxValue - minValue) : base.Next(minValue, maxValue);

        public override void NextBytes(byte[] buffer)
        {
            base.NextBytes(buffer);
            for (int i = 0; Steer.IsOn && !isSeeded && i < buffer.Length; i++)
                buffer[i] = (byte)Steer.Noise();
        }

#if NET
        public override float NextSingle() => IsSteered ? (int)(Steer.Fraction() * (1 << 24)) / (float)(1 << 24) : base.NextSingle();
        public override long NextInt64() => IsSteered ? Steer.Raw(long.MaxValue - 1) : base.NextInt64();
        public override long NextInt64(long maxValue) => NextInt64(0, maxValue);

        public override long NextInt64(long minValue, long maxValue) =>
            minValue < maxValue && IsSteered ? Steer.Among(minValue, maxValue - minValue) : base.NextInt64(minValue, maxValue);
#endif
    }

    /// <summary>Text in UTF-8 and keys. What only changes the look of a Windows console does nothing.</summary>
    public static class Console
    {
        static readonly Encoding utf8 = new UTF8Encoding(false);
        static readonly Descriptor input = new Descriptor(0), output = new Descriptor(1), errors = new Descriptor(2);
        static TextReader reader;
        static TextWriter writer, errorWriter;
        static string keys = "";

        static TextWriter Open(Stream stream) => TextWriter.Synchronized(new StreamWriter(stream, utf8) { AutoFlush = true });

        public static TextReader In => reader ?? (reader = new StreamReader(input, utf8, false, 1 << 13));
        public static TextWriter Out => writer ?? (writer = Open(output));
        public static TextWriter Error => errorWriter ?? (errorWriter = Open(errors));
        public static void SetIn(TextReader newIn) { reader = newIn; }
        public static void SetOut(TextWriter newOut) { writer = newOut; }
        public static void SetError(TextWriter newError) { errorWriter = newError; }
        public static Stream OpenStandardInput(int bufferSize = 0) => input;
        public static Stream OpenStandardOutput(int bufferSize = 0) => output;
        public static Stream OpenStandardError(int bufferSize = 0) => errors;
        public static bool IsInputRedirected => !input.IsTerminal;
        public static bool IsOutputRedirected => !output.IsTerminal;
        public static bool IsErrorRedirected => !errors.IsTerminal;

        public static int Read() => In.Read();
        public static string ReadLine() => In.ReadLine();

        // One of those in notices.def.
        static bool Notice(char letter)
        {
            byte[] notice = utf8.GetBytes("\u001b_playtest " + letter + "\u001b\\");
            if (input.IsTerminal && output.IsTerminal)
                output.Write(notice, 0, notice.Length);
            return input.IsTerminal && output.IsTerminal;
        }

        // A lone key comes without Enter.
        static string TakeKeys(bool isRaw)
        {
            byte[] bytes = new byte[1 << 13];
            string taken = isRaw ? utf8.GetString(bytes, 0, input.ReadRaw(bytes)) : ReadLine();
            Notice('e');
            return taken == null ? "" : isRaw || taken.Length == 1 ? taken : taken + "\r";
        }

        public static bool KeyAvailable => keys != "" || (input.HasInput && (keys = TakeKeys(false)) != "");

        static ConsoleKey KeyOf(char typed)
        {
            int sign = "+,-.".IndexOf(typed);
            if (sign >= 0)
                return ConsoleKey.OemPlus + sign;
            bool isNamed = typed < 128 && (char.IsLetterOrDigit(typed) || "\b\t\r\u001b ".IndexOf(typed) >= 0);
            return isNamed ? (ConsoleKey)char.ToUpperInvariant(typed) : ConsoleKey.NoName;
        }

        // The transcript shows what was typed, so nothing is echoed.
        public static ConsoleKeyInfo ReadKey(bool intercept = false)
        {
            if (keys == "")
                keys = TakeKeys(input.IsTerminal);
            if (keys == "")
                throw new InvalidOperationException("Cannot read keys after the end of input.");
            char typed = keys[0];
            keys = keys.Substring(1);
            return new ConsoleKeyInfo(typed, KeyOf(typed), char.IsUpper(typed), false, false);
        }

        // For a read whose result is unused.
        public static ConsoleKeyInfo Pause(bool intercept = false)
        {
            if (keys != "")
                keys = keys.Substring(1);
            else if (Notice('k'))
                input.Read(new byte[1 << 13], 0, 1 << 13);
            return new ConsoleKeyInfo('\r', ConsoleKey.Enter, false, false, false);
        }

        public static void Write(bool value) => Out.Write(value);
        public static void Write(char value) => Out.Write(value);
        public static void Write(char[] buffer) => Out.Write(buffer);
        public static void Write(char[] buffer, int index, int count) => Out.Write(buffer, index, count);
        public static void Write(decimal value) => Out.Write(value);
        public static void Write(double value) => Out.Write(value);
        public static void Write(float value) => Out.Write(value);
        public static void Write(int value) => Out.Write(value);
        public static void Write(uint value) => Out.Write(value);
        public static void Write(long value) => Out.Write(value);
        public static void Write(ulong value) => Out.Write(value);
        public static void Write(object value) => Out.Write(value);
        public static void Write(string value) => Out.Write(value);
        public static void Write(string format, object arg0) => Out.Write(format, arg0);
        public static void Write(string format, object arg0, object arg1) => Out.Write(format, arg0, arg1);
        public static void Write(string format, object arg0, object arg1, object arg2) => Out.Write(format, arg0, arg1, arg2);
        public static void Write(string format, params object[] arg) => Out.Write(format, arg ?? new object[2]);

        public static void WriteLine() => Out.WriteLine();
        public static void WriteLine(bool value) => Out.WriteLine(value);
        public static void WriteLine(char value) => Out.WriteLine(value);
        public static void WriteLine(char[] buffer) => Out.WriteLine(buffer);
        public static void WriteLine(char[] buffer, int index, int count) => Out.WriteLine(buffer, index, count);
        public static void WriteLine(decimal value) => Out.WriteLine(value);
        public static void WriteLine(double value) => Out.WriteLine(value);
        public static void WriteLine(float value) => Out.WriteLine(value);
        public static void WriteLine(int value) => Out.WriteLine(value);
        public static void WriteLine(uint value) => Out.WriteLine(value);
        public static void WriteLine(long value) => Out.WriteLine(value);
        public static void WriteLine(ulong value) => Out.WriteLine(value);
        public static void WriteLine(object value) => Out.WriteLine(value);
        public static void WriteLine(string value) => Out.WriteLine(value);
        public static void WriteLine(string format, object arg0) => Out.WriteLine(format, arg0);
        public static void WriteLine(string format, object arg0, object arg1) => Out.WriteLine(format, arg0, arg1);
        public static void WriteLine(string format, object arg0, object arg1, object arg2) => Out.WriteLine(format, arg0, arg1, arg2);
        public static void WriteLine(string format, params object[] arg) => Out.WriteLine(format, arg ?? new object[2]);
#if NET10_0_OR_GREATER
        public static void Write(ReadOnlySpan<char> value) => Out.Write(value);
        public static void WriteLine(ReadOnlySpan<char> value) => Out.WriteLine(value);
#endif

        public static Encoding InputEncoding { get; set; } = utf8;
        public static Encoding OutputEncoding { get; set; } = utf8;
        public static ConsoleColor ForegroundColor { get; set; } = ConsoleColor.Gray;
        public static ConsoleColor BackgroundColor { get; set; }
        public static string Title { get; set; } = "";
        public static bool CursorVisible { get; set; } = true;
        public static bool TreatControlCAsInput { get; set; }
        public static int CursorSize { get; set; } = 25;
        public static int CursorLeft { get; set; }
        public static int CursorTop { get; set; } = 1; // so that a program can go back a line
        public static int WindowLeft { get; set; }
        public static int WindowTop { get; set; }
        public static int WindowWidth { get; set; } = 120;
        public static int WindowHeight { get; set; } = 30;
        public static int BufferWidth { get; set; } = 120;
        public static int BufferHeight { get; set; } = 9001;
        public static int LargestWindowWidth => 240;
        public static int LargestWindowHeight => 63;
        public static bool CapsLock => false;
        public static bool NumberLock => false;
        public static event ConsoleCancelEventHandler CancelKeyPress;

        public static void Beep() { }
        public static void Beep(int frequency, int duration) { }
        public static void Clear() { }
        public static void ResetColor() { ForegroundColor = ConsoleColor.Gray; BackgroundColor = ConsoleColor.Black; }
        public static void SetCursorPosition(int left, int top) { CursorLeft = left; CursorTop = top; }
        public static void SetWindowPosition(int left, int top) { WindowLeft = left; WindowTop = top; }
        public static void SetWindowSize(int width, int height) { WindowWidth = width; WindowHeight = height; }
        public static void SetBufferSize(int width, int height) { BufferWidth = width; BufferHeight = height; }
#if NET
        public static (int Left, int Top) GetCursorPosition() => (CursorLeft, CursorTop);
#endif

        public static void MoveBufferArea(int sourceLeft, int sourceTop, int sourceWidth, int sourceHeight, int targetLeft,
                                          int targetTop, char sourceChar = ' ', ConsoleColor sourceForeColor = 0,
                                          ConsoleColor sourceBackColor = 0) { }
    }
}

namespace System.Diagnostics
{
    public class Stopwatch
    {
        public static readonly long Frequency = TimeSpan.TicksPerSecond;
        public static readonly bool IsHighResolution = true;

        long counted, since;

        public bool IsRunning { get; private set; }
        public long ElapsedTicks => counted + (IsRunning ? GetTimestamp() - since : 0);
        public long ElapsedMilliseconds => ElapsedTicks / TimeSpan.TicksPerMillisecond;
        public TimeSpan Elapsed => new TimeSpan(ElapsedTicks);

        public static long GetTimestamp() => Playtest.Steered.Ticks;
        public static TimeSpan GetElapsedTime(long from) => GetElapsedTime(from, GetTimestamp());
        public static TimeSpan GetElapsedTime(long from, long to) => new TimeSpan(to - from);
        public static Stopwatch StartNew() { var watch = new Stopwatch(); watch.Start(); return watch; }

        public void Start() { Stop(); since = GetTimestamp(); IsRunning = true; }
        public void Stop() { counted = ElapsedTicks; IsRunning = false; }
        public void Reset() { counted = 0; IsRunning = false; }
        public void Restart() { Reset(); Start(); }
        public override string ToString() => Elapsed.ToString();
    }
}

#if NET
// For the .NET Framework, Visual Studio adds these usings unasked.
namespace System.Runtime.Remoting.Channels { }
namespace System.Runtime.Remoting.Contexts { }
namespace System.Runtime.Remoting.Lifetime { }
namespace System.Runtime.Remoting.Messaging { }
namespace System.Runtime.InteropServices.WindowsRuntime { }
#endif
