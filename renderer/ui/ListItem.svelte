<script lang="ts">
  import { keepInView } from './in-view.ts';

  /** A row of `ListAndDetail`'s list. `detail` goes under the name, and `figure` at the right. */
  type Props = { name: string; detail?: string; figure?: string; chosen: boolean; onclick: () => void };
  let { name, detail, figure, chosen, onclick }: Props = $props();
</script>

<li {@attach chosen && keepInView}>
  <button type="button" class="row pickable" aria-current={chosen} {onclick}>
    <span class="grow">
      <span class="name clip">{name}</span>
      {#if detail}<span class="aside clip">{detail}</span>{/if}
    </span>
    {#if figure}<span class="figure aside">{figure}</span>{/if}
  </button>
</li>

<style>
  li {
    scroll-margin-block: 2rem;
  }

  button {
    width: 100%;
    padding: 0.2rem var(--gap-s);
  }

  .clip {
    display: block;
    line-height: 1.25;
  }

  .name {
    font-weight: 500;
  }

  [aria-current='true'] .name {
    font-weight: 650;
  }

  .figure {
    white-space: nowrap;
  }
</style>
