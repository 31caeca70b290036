import java.io.*;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.tools.*;

/**
 * javac, kept running. It reads a submission's sources on stdin and answers with its class files
 * or its complaints, so it needs no file of any student. warm_compiler.c describes the messages.
 * The arguments are javac's options.
 */
public class Compiler {
    static final int MAGIC = 0x504c5401;

    static class Source extends SimpleJavaFileObject {
        final String path, text;

        Source(String path, String text) throws URISyntaxException {
            super(new URI("memory", null, "/" + path, null), Kind.SOURCE);
            this.path = path;
            this.text = text;
        }

        @Override
        public String getName() {
            return path;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreErrors) {
            return text;
        }
    }

    static class Products extends ForwardingJavaFileManager<JavaFileManager> {
        final Map<String, ByteArrayOutputStream> files = new TreeMap<>();

        Products(JavaFileManager platform) {
            super(platform);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location where, String name, JavaFileObject.Kind kind, FileObject source) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            files.put(name.replace('.', '/').concat(kind.extension), bytes);
            return new SimpleJavaFileObject(URI.create("memory:/product"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return bytes;
                }
            };
        }
    }

    static String readText(DataInputStream in) throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    static List<Source> readSources(DataInputStream in) throws IOException, URISyntaxException {
        List<Source> sources = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--)
            sources.add(new Source(readText(in), readText(in)));
        return sources;
    }

    static void writeBytes(DataOutputStream out, byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    static void writeFiles(DataOutputStream out, Map<String, ByteArrayOutputStream> files)
            throws IOException {
        out.writeInt(MAGIC);
        out.writeInt(files.size());
        for (Map.Entry<String, ByteArrayOutputStream> file : files.entrySet()) {
            writeBytes(out, file.getKey().getBytes(StandardCharsets.UTF_8));
            writeBytes(out, file.getValue().toByteArray());
        }
    }

    public static void main(String[] options) throws IOException, URISyntaxException {
        DataInputStream in = new DataInputStream(new BufferedInputStream(System.in));
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(System.out));
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager platform = javac.getStandardFileManager(null, null, null);

        platform.setLocation(StandardLocation.CLASS_PATH, List.of());
        platform.setLocation(StandardLocation.SOURCE_PATH, List.of());
        while (in.readInt() == MAGIC) {
            Products products = new Products(platform);
            StringWriter words = new StringWriter();

            if (!javac.getTask(words, products, null, List.of(options), null,
                               readSources(in)).call())
                products.files.clear();
            writeFiles(out, products.files);
            writeBytes(out, words.toString().getBytes(StandardCharsets.UTF_8));
            out.flush();
        }
    }
}
