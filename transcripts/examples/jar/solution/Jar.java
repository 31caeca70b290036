public class Jar {
    private final int capacity;
    private int size;

    public Jar(int capacity) {
        this.capacity = capacity;
    }

    public boolean add(int count) {
        boolean fits = size + count >= 0 && size + count <= capacity;
        if (fits)
            size += count;
        return fits;
    }

    public int size() {
        return size;
    }
}
