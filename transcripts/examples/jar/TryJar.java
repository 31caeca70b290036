/** Makes a jar of the first argument's capacity, and adds each of the rest to it. */
public class TryJar {
    public static void main(String[] args) {
        Jar jar = new Jar(Integer.parseInt(args[0]));
        for (int i = 1; i < args.length; i++)
            System.out.println("add " + args[i] + ": "
                               + (jar.add(Integer.parseInt(args[i])) ? "done" : "refused")
                               + ", size " + jar.size());
    }
}
