<script lang="ts">
  /** Floats at the right, whole, in a frame of fixed size: the pages must not shift as it loads. */
  let { src, name, width }: { src: string; name: string; width: number } = $props();
</script>

<img {src} alt="Portrait of {name}" {width} height={width * 1.25} />

<style>
  img {
    float: right;
    margin: 0 0 8px 12px;
    filter: grayscale(1);
    object-fit: contain;
    object-position: right top;
  }
</style>
