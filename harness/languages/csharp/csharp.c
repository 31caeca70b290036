/* C#, with the .NET SDK or with Mono. Each compiler is called directly, so nothing is restored. */
#include "harness/languages/csharp/csharp.h"

#include "harness/os/asset.h"
#include "harness/os/names.h"
#include "harness/os/path.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#define PRODUCT "playtest-program"
#define STAND_INS BUILD_TEMPORARY "/Playtest.cs"
#define USINGS BUILD_TEMPORARY "/Usings.cs"
#define OPTIONS "-nologo -warn:0 -unsafe -codepage:65001 -out:" PRODUCT ".exe"
#define NEEDS_SDK "needs the .NET SDK; install it, and put the folder of its dotnet in PATH"

/* Those of a new project in Visual Studio. */
#define IMPLICIT_USINGS                                                                        \
    "global using System; global using System.Collections.Generic; global using System.IO;\n"  \
    "global using System.Linq; global using System.Net.Http; global using System.Threading;\n" \
    "global using System.Threading.Tasks;\n"

static bool is_mono(const struct tool *tool)
{
    return strcmp(path_name(tool->path), "dotnet") != 0;
}

/* Each line is `10.0.100 [ROOT/sdk]`, and the newest comes last. Conda's root is in its lib. */
static void read_sdk(struct tool *tool, struct span answer)
{
    struct span line = {0};

    for (struct span rest = span_trim(answer); rest.len;)
        line = span_cut(&rest, '\n');

    struct span version = span_cut(&line, '[');
    struct span root = name_folder(span_cut(&line, ']'));
    const char *path = PATH_PRINTF("%.*s/dotnet", SPAN_ARGS(root));
    struct span outer = name_without_tail(root, span_of("lib/dotnet"));

    tool_set_within(tool, path, version, PATH_PRINTF("%.*s", SPAN_ARGS(outer)));
    if (tool->path)
        strlist_add_span(&tool->readable, root);
}

static void read_probe(struct tool *tool, struct span answer, const char *found)
{
    struct span version = probe_value(answer, "Mono C# compiler version ");

    if (version.len)
        tool_set(tool, found, version);
    else
        read_sdk(tool, answer);
}

/* The top folder of the SDK, or of Mono's programs. */
static struct span home_of(const struct tool *tool)
{
    return name_folder(span_of(tool->path));
}

/* The library that programs are compiled against, of the SDK's own major version. */
static void add_references(struct strlist *argv, const struct tool *tool)
{
    const char *pattern = PATH_PRINTF("%.*s/packs/Microsoft.NETCore.App.Ref/%ld.*/ref/*",
                                      SPAN_ARGS(home_of(tool)), strtol(tool->version, NULL, 10));
    glob_t folders = {0}, files = {0};

    if (glob(pattern, 0, NULL, &folders) == 0) {
        glob(PATH_PRINTF("%s/*.dll", folders.gl_pathv[0]), 0, NULL, &files);
        strlist_printf(argv, "-r:real=\"%s/System.Runtime.dll\"", folders.gl_pathv[0]);
    }
    for (size_t i = 0; i < files.gl_pathc; i++)
        strlist_printf(argv, "-r:\"%s\"", files.gl_pathv[i]);
    globfree(&folders);
    globfree(&files);
}

static void add_sdk_compiler(struct strlist *argv, const struct build *build)
{
    const struct tool *tool = build->tool;

    strlist_add(argv, tool->path);
    strlist_printf(argv, "%.*s/sdk/%s/Roslyn/bincore/csc.dll", SPAN_ARGS(home_of(tool)),
                   tool->version);
    argv_add_words(argv, "-noconfig -nostdlib -utf8output -debug:embedded -define:NET");
    for (long major = strtol(tool->version, NULL, 10); major >= 5; major--)
        strlist_printf(argv, "-define:NET%ld_0_OR_GREATER", major);
    strlist_printf(argv, "-pathmap:\"%s\"=.", build->program->folder);
    add_references(argv, tool);
}

static int compile(struct build *build, bool with_usings, struct error *err)
{
    const struct sources *sources = build->sources;
    struct strlist argv = {0};

    if (is_mono(build->tool)) {
        strlist_add(&argv, build->tool->path);
        argv_add_words(&argv, "-debug -r:real=mscorlib.dll -r:System.Numerics.dll");
        strlist_printf(&argv, "-pathmap:%s=.", build->program->folder);
    } else {
        add_sdk_compiler(&argv, build);
    }
    argv_add_words(&argv, with_usings ? OPTIONS " " STAND_INS " " USINGS : OPTIONS " " STAND_INS);
    if (sources->undriven.count && *sources->main_name)
        strlist_printf(&argv, "-main:%s", sources->main_name);
    argv_add_paths(&argv, &sources->inputs);
    return build_run(build, &argv, err);
}

static int write_support(const struct build *build, struct error *err)
{
    char *runtime = string_printf("{\"runtimeOptions\": {\"framework\": {\"name\": "
                                  "\"Microsoft.NETCore.App\", \"version\": \"%ld.0.0\"}}}\n",
                                  strtol(build->tool->version, NULL, 10));
    struct file_set files = {0};

    file_set_add(&files, STAND_INS, asset_find("harness/languages/csharp/assets/Playtest.cs"));
    file_set_add(&files, USINGS, span_of(IMPLICIT_USINGS));
    file_set_add(&files, PRODUCT ".runtimeconfig.json", span_of(runtime));

    int rc = file_set_write(&files, build->program->folder, err);

    file_set_release(&files);
    free(runtime);
    return rc;
}

static int build_with_mono(struct build *build, struct error *err)
{
    strlist_adopt(&build->program->argv, tool_program(build->tool, "mono"));
    argv_add_words(&build->program->argv, "--debug " PRODUCT ".exe");
    if (compile(build, false, err) != 0)
        return -1;
    if (build->ending.status && (csharp_is_modern(build->sources) ||
                                 strstr(buf_text(&build->output), ": Internal compiler error")))
        return error_system(err, "Mono cannot build this program, which is for a newer C# and %s",
                            NEEDS_SDK);
    return 0;
}

/* The implicit usings can make a name ambiguous in a program that was written without them. */
static int build_with_sdk(struct build *build, struct error *err)
{
    strlist_add(&build->program->argv, build->tool->path);
    strlist_add(&build->program->argv, PRODUCT ".exe");
    if (compile(build, true, err) != 0)
        return -1;
    return strstr(buf_text(&build->output), "error CS0104") ? compile(build, false, err) : 0;
}

/* Both runtimes take their culture from LC_ALL, whether or not that locale is installed. */
static int build_csharp(struct build *build, struct error *err)
{
    strlist_add(&build->program->env, "LC_ALL=en_US.UTF-8");
    if (write_support(build, err) != 0)
        return -1;
    return is_mono(build->tool) ? build_with_mono(build, err) : build_with_sdk(build, err);
}

static bool is_noise(struct span line)
{
    return span_starts_with(line, "Compilation failed: ") ||
           span_ends_with(line, "(Location of the symbol related to previous error)");
}

/* Only Mono opens a quotation with a backtick. */
static const struct lack lacks[] = {
    {"namespace name ", "Forms Windows Media Xna UnityEngine", LACK_WINDOW},
    {"namespace name ", "Newtonsoft Spectre CsvHelper Figgle ConsoleTables Colorful NAudio Dapper",
     "is a NuGet package, and playtest restores none; mark this by hand"},
    {"namespace name `",
     "Json Linq Drawing Web Http Data Immutable PriorityQueue DateOnly TimeOnly", NEEDS_SDK},
    {"Are you missing `",
     "System System.Collections.Generic System.IO System.Linq System.Threading "
     "System.Threading.Tasks",
     NEEDS_SDK " for its implicit usings"},
    {"The name `",
     "Console Convert Math File Path Environment Thread Task Enumerable DateTime String Array",
     NEEDS_SDK " for its implicit usings"},
    {"definition for `",
     "MaxBy MinBy DistinctBy Order OrderDescending Chunk TrimEntries Shuffle GetItems "
     "NextInt64 NextSingle IsAsciiLetter IsAsciiDigit ThrowIfNull",
     NEEDS_SDK},
    {0},
};

const struct language language_csharp = {
    .name = "C#",
    .extensions = ".cs",
    .syntax = SYNTAX_DIRECTIVES | SYNTAX_TRIPLE_QUOTES | SYNTAX_VERBATIM,
    .outline = csharp_outline,
    .links_whole_folder = true,
    .adapt = csharp_adapt,
    .drive = csharp_drive,
    .programs = "dotnet mcs",
    .runner = "mono",
    .package = "mono-mcs",
    .probe = "--list-sdks",
    .last_probe = "--version",
    .read_probe = read_probe,
    .system_files = "/etc/mono",
    .installed_parts = "etc",
    .library_starts = "mono",
    /* No sockets, shared memory, nameless files or debugger, which confinement refuses. */
    .environment = "DOTNET_EnableDiagnostics=0 DOTNET_EnableWriteXorExecute=0 DOTNET_gcServer=0 "
                   "DOTNET_gcConcurrent=0 MONO_DISABLE_SHARED_AREA=1 MONO_DEBUG=no-gdb-backtrace",
    .build = build_csharp,
    .is_noise = is_noise,
    .lacks = lacks,
    .trial_path = "Trial.cs",
    .trial_code = "class Trial { static void Main() {} }\n",
};
